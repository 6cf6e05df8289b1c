let loading: Promise<unknown> | undefined;

function fetchStyles(): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = document.querySelector<HTMLMetaElement>("meta[name=staff-styles]")?.content ?? "";
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (error) => {
      loading = undefined;
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
}

/** Resolves to a page's code once staff.css has loaded too, since the page measures its text. */
export async function withStaffStyles<T>(page: Promise<T>): Promise<T> {
  loading ??= fetchStyles();
  return (await Promise.all([page, loading]))[0];
}
