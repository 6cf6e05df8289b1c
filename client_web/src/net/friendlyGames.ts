import { useStream } from "./streams";

/** Whether the organiser has closed friendly games. False until the server has said so. */
export function useFriendlyClosed(): boolean {
  return useStream<"lobby">("lobby").view?.friendly_games === false;
}
