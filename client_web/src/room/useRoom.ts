import { useMemo } from "preact/hooks";
import { gameNamed } from "../games";
import { language } from "../language";
import { useStream } from "../net/streams";

function botName(game: string, level: string): string {
  return `Bot (${gameNamed(game).bots?.[level] ?? level})`;
}

/** A room whose bots are named with their level, so that no screen can leave the label out. */
export function useRoom(id: string | undefined) {
  const watched = useStream<"room">(id);
  const { view } = watched;
  const currentLanguage = language.value; // a level is named in the present language

  const named = useMemo(() => {
    if (!view?.seats.some(({ bot }) => bot)) return view;
    const seats = view.seats.map((sitter) =>
      sitter.bot ? { ...sitter, name: botName(view.rules.game, sitter.bot) } : sitter,
    );
    return { ...view, seats };
  }, [view, currentLanguage]);
  return { ...watched, view: named };
}
