import { t } from "../texts";

export function RecordLink({ record }: { record?: string }) {
  if (!record) return null;
  return (
    <a class="button small" href={record} download>
      {t.download}
    </a>
  );
}
