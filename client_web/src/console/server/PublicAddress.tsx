import { useState } from "preact/hooks";
import { useNetwork } from "../../lan/network";
import { publicAddress } from "../../net/connection";
import type { Network } from "../../net/wire";
import { useCommand } from "../../ui/commands/useCommand";
import { Button } from "../../ui/controls/Button";
import { Confirm, Dialog } from "../../ui/controls/Dialog";
import { DialogButton } from "../../ui/controls/DialogButton";
import { TextField } from "../../ui/controls/fields";
import { common } from "../../ui/texts";
import { t } from "./texts";

interface Props {
  /** Whether the address was given at the server's start. */
  fixed: boolean;
  onChange(): Promise<void>;
}

/** What was typed or pasted, as a browser would open it. Null if it is no address of a server. */
function originOf(typed: string): string | null {
  try {
    const url = new URL(typed.includes("://") ? typed : `https://${typed}`);
    const bare = url.href === `${url.origin}/` && /^https?:\/\/[\w.:[\]-]+$/.test(url.origin);
    return bare ? url.origin : null;
  } catch {
    return null;
  }
}

function useSaving({ onChange }: Props) {
  const [run, busy] = useCommand(null);
  async function save(address: string | null) {
    const done = await run({ type: "set_public_address", address });
    if (done) await onChange();
    return done;
  }
  return [save, busy] as const;
}

export function PublicAddressButton(props: Props) {
  const network = useNetwork();
  return (
    <DialogButton look="small" label={t.atHome}>
      {(close) =>
        props.fixed ? (
          <Dialog title={t.atHome} onClose={close}>
            <p>{t.fixed(publicAddress.value ?? "")}</p>
          </Dialog>
        ) : (
          <AddressDialog {...props} network={network} onClose={close} />
        )
      }
    </DialogButton>
  );
}

interface DialogProps extends Props {
  network: Network | null;
  onClose(): void;
}

function AddressDialog({ network, onClose, ...props }: DialogProps) {
  const [save, busy] = useSaving(props);
  const [typed, setTyped] = useState(publicAddress.value ?? "");
  const [faulty, setFaulty] = useState(false);
  async function submit() {
    const text = typed.trim();
    const address = text ? originOf(text) : null;
    setFaulty(Boolean(text && !address));
    return text && !address ? null : save(address);
  }
  return (
    <Confirm
      title={t.atHome}
      action={common.save}
      disabled={busy}
      onConfirm={submit}
      onClose={onClose}
    >
      {network && <p>{t.tunnel(network.port)}</p>}
      <TextField
        label={t.address}
        hint={t.addressHint}
        value={typed}
        maxLength={200}
        onChange={setTyped}
      />
      {faulty && (
        <p class="notice" role="alert">
          {t.badAddress}
        </p>
      )}
      <p class="muted">{t.beforeCards}</p>
    </Confirm>
  );
}

/** Keeps the public address in view, since a forgotten one would be printed on new cards. */
export function PublicAddressNotice(props: Props) {
  const [save, busy] = useSaving(props);
  const address = publicAddress.value;
  if (!address || props.fixed) return null;
  return (
    <div class="notice row spread public-address">
      <p>
        {t.carries}{" "}
        <a href={address} target="_blank" rel="noopener">
          {address}
        </a>
      </p>
      <Button look="small" disabled={busy} onClick={() => save(null)}>
        {t.backToLocal}
      </Button>
    </div>
  );
}
