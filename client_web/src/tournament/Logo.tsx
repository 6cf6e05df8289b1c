import { useEffect, useState } from "preact/hooks";
import { texts } from "../language";
import { status } from "../net/connection";
import type { TournamentView } from "../net/wire";

const t = texts({ logo: ["Logo szkoły", "The school's logo"] });

/** The school's logo, if there is one. If it fails to load, it is tried again on reconnecting. */
export function Logo({ tournament: { id, logo } }: { tournament: TournamentView }) {
  const [failed, setFailed] = useState<string | null>(null);
  const online = status.value === "online";
  useEffect(() => {
    if (online) setFailed(null);
  }, [online]);
  if (!logo || logo === failed) return null;
  return (
    <img
      class="school-logo"
      src={`/api/tournaments/${id}/logo?${logo}`}
      alt={t.logo}
      onError={() => setFailed(logo)}
    />
  );
}
