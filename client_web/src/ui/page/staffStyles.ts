import { withStyles } from "./styles";

export function withStaffStyles<T>(page: Promise<T>): Promise<T> {
  return withStyles("staff", page);
}
