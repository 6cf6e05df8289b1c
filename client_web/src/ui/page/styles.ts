/** The stylesheets that are not part of the first screen. index.html has their addresses. */
type Sheet = "staff" | "cup" | "tower" | "device" | "replay" | "check" | "referee";

const loading: Partial<Record<Sheet, Promise<unknown>>> = {};

function fetchStyles(sheet: Sheet): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = document.querySelector<HTMLMetaElement>(`meta[name=${sheet}-styles]`)?.content ?? "";
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (error) => {
      loading[sheet] = undefined;
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
}

/** Resolves to a page's code once its stylesheet has loaded too, since a page measures its text. */
export async function withStyles<T>(sheet: Sheet, page: Promise<T>): Promise<T> {
  loading[sheet] ??= fetchStyles(sheet);
  return (await Promise.all([page, loading[sheet]]))[0];
}
