export function NothingToPrint({ children }: { children: string }) {
  return <p class="empty print-hint">{children}</p>;
}
