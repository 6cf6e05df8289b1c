/** Whether phones reach the server, and what to try if they do not. */
import { useState } from "preact/hooks";
import { shareable } from "../../net/connection";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../../ui/fields";
import { Qr } from "../../ui/Qr";
import { type Address, isLoopback, type Network, prefer } from "./network";
import { firewalls, t } from "./reachTexts";

interface Props {
  network: Network;
}

function hostOf(url: string): string {
  return new URL(url).host;
}

/** Whether no other device could open the links that this page makes. */
export function isUnreachable(): boolean {
  return isLoopback(shareable(""));
}

export function Unreachable({ network }: Props) {
  const confined = network.addresses.length > 0;
  return (
    <p class="notice unreachable" role="status">
      {confined ? t.loopback : t.noNetwork} {confined && <code>--host 0.0.0.0</code>}
    </p>
  );
}

function Verdict({ network }: Props) {
  const used = network.addresses.filter(({ devices }) => devices > 0);
  const here = used.find(({ url }) => url === shareable(""));
  const direct = network.addresses.some(({ url }) => url === shareable(""));
  const devices = direct ? here?.devices : used[0]?.devices;
  const fault = !devices && used[0] && t.elsewhere(hostOf(used[0].url));
  return (
    <p class={fault ? "notice" : "muted"} role="status">
      {fault || (devices ? t.reached(devices) : t.nobody)}
    </p>
  );
}

export function Reach({ network }: Props) {
  const [open, setOpen] = useState(false);
  if (isUnreachable()) return <Unreachable network={network} />;
  return (
    <div class="reach">
      <Verdict network={network} />
      <Button look="small" onClick={() => setOpen(true)}>
        {t.help}
      </Button>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <Verdict network={network} />
          <Addresses network={network} />
          {network.public ? <p>{t.publicStep}</p> : <Steps network={network} />}
        </Dialog>
      )}
    </div>
  );
}

function Addresses({ network }: Props) {
  const addresses: Address[] = network.addresses.filter(({ url }) => !isLoopback(url));
  if (!isLoopback(location.origin) && !addresses.some(({ url }) => url === location.origin))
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
                checked={url === shareable("")}
                onChange={() => prefer(url)}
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

function Steps({ network: { system, port, addresses } }: Props) {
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
