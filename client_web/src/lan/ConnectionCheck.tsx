/** Whether phones reach the server, and what to try if they do not. */
import { useState } from "preact/hooks";
import { shareableUrl } from "../net/links";
import type { Network, NetworkAddress } from "../net/wire";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { Qr } from "../ui/share/Qr";
import { isLoopback, preferAddress } from "./network";
import { firewalls, t } from "./texts";
import { isUnreachable, UnreachableWarning } from "./UnreachableWarning";

interface Props {
  network: Network;
}

function hostOf(url: string): string {
  return new URL(url).host;
}

function Status({ network }: Props) {
  const used = network.addresses.filter(({ devices }) => devices > 0);
  const here = used.find(({ url }) => url === shareableUrl(""));
  const direct = network.addresses.some(({ url }) => url === shareableUrl(""));
  const devices = direct ? here?.devices : used[0]?.devices;
  const warning = !devices && used[0] && t.elsewhere(hostOf(used[0].url));
  return (
    <p class={warning ? "notice" : "muted"} role="status">
      {warning || (devices ? t.reached(devices) : t.nobody)}
    </p>
  );
}

export function ConnectionCheck({ network }: Props) {
  const [open, setOpen] = useState(false);
  if (isUnreachable()) return <UnreachableWarning network={network} />;
  return (
    <div class="connection-check">
      <Status network={network} />
      <Button look="small" onClick={() => setOpen(true)}>
        {t.help}
      </Button>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <Status network={network} />
          <Addresses network={network} />
          {network.public ? <p>{t.publicStep}</p> : <Troubleshooting network={network} />}
        </Dialog>
      )}
    </div>
  );
}

function Addresses({ network }: Props) {
  const addresses: NetworkAddress[] = network.addresses.filter(({ url }) => !isLoopback(url));
  const listed = addresses.some(({ url }) => url === location.origin);
  if (!(listed || network.public || isLoopback(location.origin)))
    addresses.unshift({ url: location.origin, adapter: t.thisPage, virtual: false, devices: 0 });
  return (
    <fieldset>
      <legend>{t.choose}</legend>
      {addresses.length > 1 && <small>{t.chooseHint}</small>}
      <div class="addresses">
        {addresses.map(({ url, adapter, virtual, devices }) => (
          <div key={url}>
            <Qr text={url} />
            <label class="option">
              <input
                type="radio"
                name="address"
                checked={url === shareableUrl("")}
                onChange={() => preferAddress(url)}
              />
              <span>
                <strong>{hostOf(url)}</strong>
                <small>
                  {[adapter, virtual && t.virtual, devices && t.devices(devices)]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
            </label>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Troubleshooting({ network: { system, port, addresses } }: Props) {
  return (
    <>
      <h3>{t.steps}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that a keyboard can scroll to it */}
      <ol class="remedies" tabIndex={0}>
        <li>
          <strong>{t.phone}</strong> {t.phoneStep}
        </li>
        {addresses.some(({ virtual }) => virtual) && (
          <li>
            <strong>{t.vpn}</strong> {t.vpnStep}
          </li>
        )}
        <li>
          <strong>{t.firewall}</strong> {firewalls[system]}
          {system === "linux" && (
            <>
              <code>sudo ufw allow {port}/tcp</code>
              <code>sudo firewall-cmd --add-port={port}/tcp</code>
            </>
          )}
        </li>
        <li>
          <strong>{t.isolation}</strong> {t.isolationStep}
        </li>
        <li>
          <strong>{t.lastResort}</strong> {t.lastResortStep}
        </li>
      </ol>
    </>
  );
}
