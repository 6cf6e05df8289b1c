import type { ComponentChildren } from "preact";
import { download } from "../../net/http";
import { Icon } from "../Icon";
import { showRefusal } from "../messages/toasts";

/**
 * A real link, which can be copied. A click downloads by script, so that a refusal is explained.
 */
export function DownloadButton({ path, children }: { path: string; children: ComponentChildren }) {
  function save(event: Event) {
    event.preventDefault();
    download(path).catch(showRefusal);
  }
  return (
    <a class="button small" href={path} download="plansza" onClick={save}>
      <Icon name="download" /> {children}
    </a>
  );
}
