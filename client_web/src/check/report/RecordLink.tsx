import { t } from "../texts";

export function RecordLink({ recordUrl }: { recordUrl?: string }) {
  if (!recordUrl) return null;
  return (
    <a class="button small" href={recordUrl} download>
      {t.download}
    </a>
  );
}
