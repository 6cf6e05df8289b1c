/** Short facts joined by dots. A line breaks between two of them rather than inside one. */
export function Facts({ of }: { of: unknown[] }) {
  const facts = of.filter(Boolean).join(" · ").split(" · ");
  return (
    <p class="muted facts">
      {facts.flatMap((fact, n) => [
        <span key={n}>{n < facts.length - 1 ? `${fact}\u00a0·` : fact}</span>,
        " ",
      ])}
    </p>
  );
}
