/* Plansza.exe: runs the bundled Python inside this process, so that the firewall and the Task
   Manager name Plansza. Given flags, it is that Python: the server starts its workers so.
   It is built without a C runtime, and needs nothing but Windows to explain what is wrong. */
#include <windows.h>
#include <shellapi.h>

#define LONGEST_PATH 32768
#define PYTHON L"\\app\\python311.dll"
#define JOB_VARIABLE L"PLANSZA_JOB"

static wchar_t path[LONGEST_PATH + ARRAYSIZE(PYTHON)], job_name[64], message[1024];

static void fail(const wchar_t *text) {
  wsprintfW(message, text, GetLastError());
  MessageBoxW(NULL, message, L"Plansza", MB_ICONWARNING | MB_SETFOREGROUND);
  ExitProcess(1);
}

static FARPROC load_python(void) {
  DWORD end = GetModuleFileNameW(NULL, path, LONGEST_PATH);
  while (end && path[end] != L'\\') end--;
  lstrcpyW(path + end, PYTHON);
  /* A double click inside a zip makes Explorer unpack this file alone. */
  if (GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES)
    fail(L"Najpierw rozpakuj całe archiwum.\n\n"
         L"Kliknij plik Plansza-windows.zip prawym przyciskiem myszy i wybierz "
         L"„Wyodrębnij wszystkie”. Potem uruchom program Plansza w nowym folderze. "
         L"Obok programu musi leżeć folder „app”.\n\n"
         L"Unpack the whole zip first: right-click Plansza-windows.zip and choose "
         L"“Extract All”. Then start Plansza in the new folder, with the “app” folder beside it.");
  HMODULE python = LoadLibraryExW(
      path, NULL, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
  return python ? GetProcAddress(python, "Py_Main") : NULL;
}

/* Windows ends a job's processes when its last handle closes, however the window's process ends.
   Only workers join it: the browser that the window opens must outlive the window. */
static void create_job(void) {
  static JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  wsprintfW(job_name, L"Plansza-%lu", GetCurrentProcessId());
  HANDLE job = CreateJobObjectW(NULL, job_name);
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  SetEnvironmentVariableW(JOB_VARIABLE, job_name);
}

static void join_job(void) {
  if (!GetEnvironmentVariableW(JOB_VARIABLE, job_name, ARRAYSIZE(job_name))) return;
  HANDLE job = OpenJobObjectW(JOB_OBJECT_ASSIGN_PROCESS, FALSE, job_name);
  AssignProcessToJobObject(job, GetCurrentProcess());
  CloseHandle(job);
}

void start(void) {
  int (*run_python)(int, wchar_t **) = (void *)load_python();
  if (!run_python)
    fail(L"Plansza nie może się uruchomić. Potrzebuje systemu Windows 10 lub nowszego. "
         L"Jeśli go masz, rozpakuj archiwum jeszcze raz i sprawdź, czy program antywirusowy "
         L"nie zablokował jego plików.\n\n"
         L"Plansza cannot start. It needs Windows 10 or newer. If you have that, unpack the zip "
         L"again, and check that an antivirus has not blocked its files.\n\nWindows: %lu");

  int given, count = 0;
  wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &given);
  wchar_t **arguments = LocalAlloc(LPTR, (given + 4) * sizeof *arguments);
  arguments[count++] = words[0];
  arguments[count++] = L"-I"; /* another Python on this computer must not reach into ours */
  if (given > 1 && words[1][0] == L'-') { /* not a file that somebody dropped on the icon */
    join_job();
    for (int each = 1; each < given; each++) arguments[count++] = words[each];
    ExitProcess(run_python(count, arguments));
  }
  create_job();
  arguments[count++] = L"-m";
  arguments[count++] = L"server.window";
  ExitProcess(run_python(count, arguments));
}
