import { texts } from "../../language";

export const t = texts({
  pause: ["Wstrzymaj", "Pause"],
  resume: ["Wznów grę", "Resume"],
  addTime: ["Dodaj czas", "Add time"],
  forWhom: ["Komu", "For whom"],
  howMuch: ["Ile", "How much"],
  takeBack: ["Cofnij ostatni ruch", "Take the last move back"],
  underWay: ["Ten ruch właśnie trwa.", "That move is still under way."],
  movesAgain: [
    (name: string) => `${name} zrobi ten ruch od nowa.`,
    (name: string) => `${name} will move again.`,
  ],
  putBack: ["Przywróć cofnięty ruch", "Put the move back"],
  moveReturns: [
    "Cofnięty ruch wróci na planszę, a zegary będą takie jak przed cofnięciem.",
    "The move that was taken back returns to the board, and the clocks are as they were.",
  ],
  takeTimeBack: ["Cofnij dodany czas", "Undo the added time"],
  timeGoes: [
    (name: string, time: string) => `${name} traci dodany czas: ${time}.`,
    (name: string, time: string) => `${name} loses the ${time} that you added.`,
  ],
});
