"""What to tell a teacher whose data file keeps the server from starting."""

from datetime import datetime
from pathlib import Path

from server.backups.folder import BackupFolder
from server.errors import UserError
from server.store.damage import UnusableDataFile
from server.store.database import FILE_NAME


def way_out(fault: UnusableDataFile, folder: Path) -> UserError:
    """It names the files by their beginning, since Windows hides their endings."""
    polish = (
        f"Plik z danymi Planszy jest uszkodzony. Otwórz folder {folder} i przenieś z niego na "
        "pulpit pliki, których nazwy zaczynają się od „plansza”. Potem uruchom Planszę ponownie."
    )
    english = f'{fault}. Move the files named "plansza*" out of {folder}, and start again.'
    if backups := BackupFolder(folder / FILE_NAME).backups():
        made = datetime.fromtimestamp(backups[0].at / 1000)
        polish += (
            " W panelu otwórz „Kopie i serwer”, potem „Kopie zapasowe”, i przywróć najnowszą, "
            f"z {made:%d.%m.%Y, %H:%M}."
        )
        english += f" In the console, open Backups and restore the newest, of {made:%Y-%m-%d %H:%M}"
    else:
        polish += " W tym folderze nie ma kopii zapasowej, ale w panelu przywrócisz ją z pliku."
        english += " This folder has no backup, but the console can restore one from a file"
    return UserError(english, polish)
