import { t } from "./texts";

const PATHS = {
  asText: "M5 7h14M5 12h14M5 17h9",
  asPicture: "m12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  more: "M5 12h1M11.5 12h1M18 12h1",
  left: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10",
  right: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  closer: "M12 6v12M6 12h12",
  farther: "M6 12h12",
};

interface Props {
  name: keyof typeof PATHS;
  "aria-expanded"?: boolean;
  onClick(): void;
}

export function RoundButton({ name, ...rest }: Props) {
  return (
    <button type="button" class="jenga-round" aria-label={t[name]} title={t[name]} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
    </button>
  );
}
