import { useState } from "preact/hooks";
import { shareableUrl } from "../net/links";
import { Button } from "../ui/controls/Button";
import { Dialog } from "../ui/controls/Dialog";
import { Share } from "../ui/share/Share";
import { t } from "./texts";

/** The console's way to the page "Check this phone". */
export function PhoneCheckLink() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        {t.checkPhone}
      </Button>
      {open && (
        <Dialog title={t.checkPhone} onClose={() => setOpen(false)}>
          <p>{t.checkPhoneHint}</p>
          <Share link={shareableUrl("/phone")} />
          <a href="/phone">{t.checkThisDevice}</a>
        </Dialog>
      )}
    </>
  );
}
