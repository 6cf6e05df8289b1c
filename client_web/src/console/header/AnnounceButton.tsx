import { useState } from "preact/hooks";
import type { TournamentView } from "../../net/wire";
import { ConfirmButton } from "../../ui/commands/ConfirmButton";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { TextField } from "../../ui/controls/fields";
import { t } from "./texts";

/** Puts an announcement on every screen, or takes it down. */
export function AnnounceButton({
  tournament: { id, announcement },
}: {
  tournament: TournamentView;
}) {
  const [run] = useCommand(id);
  const [text, setText] = useState("");
  function takeDown() {
    setText(announcement); // so that it can be put up again
    void run({ type: "announce", text: "" });
  }
  return (
    <>
      <ConfirmButton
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
      </ConfirmButton>
      {announcement && (
        <Button look="small" onClick={takeDown}>
          {t.takeDown}
        </Button>
      )}
    </>
  );
}
