import { GAMES, playsOnline } from "./games";
import { RulesPage } from "./games/Rules";
import { Home } from "./home/Home";
import { JoinCodePage } from "./home/JoinCode";
import { WatchPage } from "./home/LiveGames";
import { PlayPage } from "./home/PlayPage";
import { status } from "./net/connection";
import { Opener } from "./openers";
import { RoomPage } from "./room/RoomPage";
import { path } from "./router";
import { styled } from "./styles/staff";
import { Calls } from "./tournament/Calls";
import { TournamentPage } from "./tournament/TournamentPage";
import { Absent } from "./ui/Absent";
import { ICON } from "./ui/attention";
import { Button } from "./ui/fields";
import { Icon } from "./ui/Icon";
import { LanguageButton } from "./ui/LanguageButton";
import { lazy } from "./ui/lazy";
import { muted } from "./ui/sound";
import { common } from "./ui/texts";
import { Toasts } from "./ui/toasts";

// Nobody needs these to play.
const Console = lazy(async () => (await styled(import("./console/Console"))).Console);
const Organiser = lazy(async () => (await styled(import("./console/Organiser"))).Organiser);
const Hall = lazy(async () => (await styled(import("./hall/Hall"))).Hall);
const Print = lazy(async () => (await styled(import("./print/Print"))).Print);
const RefereePage = lazy(async () => (await import("./referee/RefereePage")).RefereePage);
const ReplayPage = lazy(async () => (await import("./replay/ReplayPage")).ReplayPage);

function Page() {
  const [, section, id] = path.value.split("/");
  const game = GAMES.find((each) => each.id === id);
  if (!section) return <Home />;
  if (section === "watch") return <WatchPage />;
  if (section === "admin") return id ? <Console id={id} /> : <Organiser />;
  if (section === "j" && id) return <JoinCodePage code={id} />;
  if (section === "referee" && id) return <RefereePage id={id} />;
  if (section === "t" && id) return <TournamentPage id={id} />;
  if (section === "r" && id) return <RoomPage id={id} />;
  if (section === "replay" && id) return <ReplayPage id={id} />;
  if (section === "replay") return <Opener />;
  if (section === "play" && game && playsOnline(game)) return <PlayPage game={game} />;
  if (section === "rules" && game) return <RulesPage game={game} />;
  return <Absent refusal="not_found" />;
}

function TopBar() {
  const switchSound = () => {
    muted.value = !muted.value;
  };
  return (
    <header class="top-bar">
      <a class="brand" href="/">
        <img src={ICON} alt="" width="28" height="28" />
        <span>Plansza</span>
      </a>
      <p class={`connection ${status.value}`} role="status">
        <span>{common[status.value]}</span>
      </p>
      <LanguageButton />
      <Button
        look="plain"
        aria-label={common.mute}
        aria-pressed={muted.value}
        onClick={switchSound}
      >
        <Icon name={muted.value ? "muted" : "sound"} />
      </Button>
    </header>
  );
}

export function App() {
  const [, section, id, sheet = ""] = path.value.split("/");
  if (section === "hall" && id) return <Hall key={path.value} id={id} />;
  if (section === "print" && id) return <Print key={path.value} id={id} sheet={sheet} />;
  return (
    <>
      <Calls />
      <TopBar />
      <main>
        <Page key={path.value} />
      </main>
      <Toasts />
    </>
  );
}
