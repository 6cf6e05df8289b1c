/** What a judge tells the whole hall: an announcement, or a break. */
import { useState } from "preact/hooks";
import type { Cup, Tournament } from "../../net/protocol";
import { cupName } from "../../tournament/wording";
import { Button, TextField } from "../../ui/fields";
import { useCommand } from "../../ui/toasts";
import { Asking } from "../forms/Asking";
import { Ruling } from "../forms/Ruling";
import { t } from "../texts";

export function Announce({ tournament: { id, announcement } }: { tournament: Tournament }) {
  const [run] = useCommand(id);
  const [text, setText] = useState("");
  function takeDown() {
    setText(announcement); // so that it can be put up again
    void run({ type: "announce", text: "" });
  }
  return (
    <>
      <Asking
        stream={id}
        action={t.announce}
        look="small"
        command={{ type: "announce", text }}
        onDone={() => setText("")}
      >
        <TextField
          label={t.announcement}
          value={text}
          onChange={setText}
          maxLength={200}
          required
        />
      </Asking>
      {announcement && (
        <Button look="small" onClick={takeDown}>
          {t.takeDown}
        </Button>
      )}
    </>
  );
}

export function Break({ tournament, cups }: { tournament: Tournament; cups: Cup[] }) {
  const resting = cups.filter(({ on_break }) => on_break);
  const on_break = !resting.length;
  const affected = on_break ? cups.filter(({ status }) => status === "running") : resting;
  if (!affected.length) return null;
  return (
    <Ruling
      stream={tournament.id}
      action={on_break ? t.startBreak : t.endBreak}
      look={on_break ? "small" : "primary"}
      reason="schedule"
      command={affected.map(({ id }) => ({ type: "set_break", cup: id, on_break }))}
    >
      <p>
        <strong>{affected.map(cupName).join(", ")}.</strong> {on_break && t.breakHint}
      </p>
    </Ruling>
  );
}
