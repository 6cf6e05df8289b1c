import { englishCount, polishCount, texts } from "../../language";
import type { Backup, BackupList } from "../../net/wire";

export const t = texts({
  title: ["Kopie zapasowe", "Backups"],
  hint: [
    "Kopie robią się same po każdej rundzie i co 5 minut gry. Leżą na dysku serwera, więc co jakiś czas zapisz jedną na pendrivie. Zawierają dane osób i kody kart.",
    "Backups make themselves after each round and every 5 minutes of play. They are on the server's disk, so now and then download one to a USB stick. They hold people's data and the cards' codes.",
  ],
  none: ["Nie ma jeszcze żadnej kopii.", "There is no backup yet."],
  downloadNow: ["Pobierz aktualną kopię", "Download a fresh backup"],
  fromFile: ["Przywróć z pliku", "Restore from a file"],
  download: ["Pobierz", "Download"],
  restore: ["Przywróć", "Restore"],
  checking: ["Sprawdzam kopię…", "Checking the backup…"],
  restoring: ["Przywracam…", "Restoring…"],
  onRedis: [
    "Ten serwer trzyma dane w Redisie, którego kopie robi jego administrator. Tutaj możesz pobrać każdy turniej osobno, a potem wczytać go z pliku.",
    "This server keeps its data in Redis, which its operator backs up. Here you can download each tournament, and later import it from that file.",
  ],

  restoreFile: ["Przywrócić kopię z pliku?", "Restore the backup from the file?"],
  restoreFrom: [
    (when: string) => `Przywrócić kopię z ${when}?`,
    (when: string) => `Go back to ${when}?`,
  ],
  whole: [
    "Cały serwer wróci do tej kopii. Zniknie wszystko, co stało się później: ruchy, wyniki, zapisy i decyzje sędziów.",
    "The whole server goes back to this backup. All that happened later is lost: moves, results, entries and judges' rulings.",
  ],
  same: ["Od tej kopii żadna gra się nie zmieniła.", "No game has changed since this backup."],
  removed: ["Ten turniej zniknie w całości.", "This whole tournament is removed."],
  returns: ["Ten turniej wróci na serwer.", "This tournament comes back."],
  people: ["Osoby", "People"],
  results: ["Wyniki", "Results"],
  change: [
    (now: number, then: number) => `teraz ${now}, będzie ${then}`,
    (now: number, then: number) => `${now} now, ${then} after`,
  ],
  unchanged: [(n: number) => `${n}, bez zmian`, (n: number) => `${n}, as now`],
  games: [
    (n: number) => `Partie, które się cofną lub znikną: ${n}`,
    (n: number) => `Games that go back or are removed: ${n}`,
  ],
  friendly: ["Partie towarzyskie", "Friendly games"],
  afterwards: [
    "Trwające puchary dostaną przerwę, więc nikt nie przegra walkowerem. Obecny stan zostanie zapisany i będzie można do niego wrócić.",
    "Running cups go on a break, so nobody forfeits. The present state is backed up first, and you can return to it.",
  ],
  damaged: [
    (n: number) =>
      `Ta kopia jest częściowo uszkodzona: nie da się odczytać ${polishCount(n, "partii lub turnieju", "partii lub turniejów", "partii lub turniejów")}. Jeśli możesz, wybierz inną.`,
    (n: number) =>
      `This backup is partly damaged: ${englishCount(n, "game or tournament", "games or tournaments")} cannot be read. Choose another if you can.`,
  ],
  despiteDamage: ["Przywróć mimo uszkodzeń", "Restore despite the damage"],

  restored: [
    (when: string) =>
      `Kopię przywrócono o ${when}. Gdy gracze będą gotowi, otwórz turniej i zakończ przerwę.`,
    (when: string) =>
      `A backup was restored at ${when}. When the players are ready, open the tournament and end the break.`,
  ],
  takeBack: ["Cofnij przywrócenie", "Take the restore back"],
});

export const reasons = texts<Record<Backup["reason"], string>>({
  timed: ["W trakcie gry", "During play"],
  round: ["Po rundzie", "After a round"],
  manual: ["Na Twoje życzenie", "At your request"],
  uploaded: ["Wczytana z pliku", "Uploaded from a file"],
  before_restore: ["Sprzed przywrócenia", "From before a restore"],
});

export const problems = texts<Record<NonNullable<BackupList["problem"]>, string>>({
  no_room: [
    "Kopie zapasowe się nie robią, bo na dysku serwera kończy się miejsce. Zwolnij trochę.",
    "No backups are being made, because the server's disk is nearly full. Free some space.",
  ],
  too_large: [
    "Kopie zapasowe się nie robią, bo danych jest za dużo. Usuń stare turnieje.",
    "No backups are being made, because there is too much data. Delete old tournaments.",
  ],
  failed: [
    "Ostatnia kopia zapasowa się nie udała. Dysk lub plik z danymi może być uszkodzony.",
    "The last backup failed. The disk or the data file may be damaged.",
  ],
});

export const refusals = texts({
  bad_file: [
    "To nie jest cała kopia zapasowa: plik jest pusty, uszkodzony albo innego rodzaju. Nic się nie zmieniło.",
    "That is not a whole backup: the file is empty, damaged or of another kind. Nothing has changed.",
  ],
  too_large: ["Ten plik ma ponad 200 MB.", "That file has more than 200 MB."],
  not_found: ["Tej kopii już nie ma. Wybierz inną.", "That backup is gone. Choose another."],
  storage_unavailable: [
    "Serwer nie może zapisać pliku. Sprawdź, czy na jego dysku jest miejsce. Nic się nie zmieniło.",
    "The server cannot write the file. Check that its disk has room. Nothing has changed.",
  ],
});
