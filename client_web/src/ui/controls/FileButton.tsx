export function FileButton({
  label,
  accept,
  onPick,
}: {
  label: string;
  accept: string;
  onPick(file: File): void;
}) {
  return (
    <label class="button file">
      {label}
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onPick(file);
          currentTarget.value = ""; // so that the same file, once mended, can be picked again
        }}
      />
    </label>
  );
}
