import { GameFilePage } from "./game_files";
import { GAMES, playsOnline } from "./games";
import { RulesPage } from "./games/Rules";
import { Home } from "./home/Home";
import { JoinCodePage } from "./home/JoinCode";
import { WatchPage } from "./home/LiveGames";
import { PlayPage } from "./home/PlayPage";
import { tableIn } from "./net/identity";
import { RoomPage } from "./room/RoomPage";
import { path } from "./router";
import { ForJudges } from "./rulings/ForJudges";
import { CallBanners } from "./tournament/calls/CallBanners";
import { Toasts } from "./ui/messages/toasts";
import { lazy } from "./ui/page/lazy";
import { Placeholder } from "./ui/page/Placeholder";
import { withStaffStyles } from "./ui/page/staffStyles";
import { withStyles } from "./ui/page/styles";
import { TopBar } from "./ui/page/TopBar";

// Loaded on demand, since nobody needs them to start a game.
const TournamentPage = lazy(
  async () => (await import("./tournament/TournamentPage")).TournamentPage,
);
const Console = lazy(async () => (await withStaffStyles(import("./console/Console"))).Console);
const Organiser = lazy(
  async () => (await withStaffStyles(import("./console/Organiser"))).Organiser,
);
const Hall = lazy(async () => (await withStaffStyles(import("./hall/Hall"))).Hall);
const Print = lazy(async () => (await withStaffStyles(import("./print/Print"))).Print);
const PhoneCheck = lazy(async () => (await import("./lan/phone/PhoneCheck")).PhoneCheck);
const RefereePage = lazy(
  async () => (await withStyles("referee", import("./referee/RefereePage"))).RefereePage,
);
const ReplayPage = lazy(
  async () => (await withStyles("replay", import("./replay/ReplayPage"))).ReplayPage,
);
const TablePage = lazy(
  async () => (await withStyles("device", import("./table/TablePage"))).TablePage,
);

/** The routes that are shown under the top bar. */
function Page() {
  const [, section, id] = path.value.split("/");
  const game = GAMES.find((each) => each.id === id);
  if (!section) return <Home />;
  if (section === "watch") return <WatchPage />;
  if (section === "phone") return <PhoneCheck />;
  if (section === "admin") return id ? <Console id={id} /> : <Organiser />;
  if (section === "j" && id) return <JoinCodePage code={id} />;
  if (section === "referee" && id) return <RefereePage id={id} />;
  if (section === "t" && id) return <TournamentPage id={id} />;
  if (section === "r" && id) return <RoomPage id={id} />;
  if (section === "replay" && id) return <ReplayPage id={id} />;
  if (section === "replay") return <GameFilePage />;
  if (section === "play" && game && playsOnline(game)) return <PlayPage game={game} />;
  if (section === "rules" && game) return <RulesPage game={game} />;
  return <Placeholder refusal="not_found" />;
}

/** A table, the hall screen and the printouts take the whole window; the rest have the top bar. */
export function App() {
  const [, section, id, sheet = ""] = path.value.split("/");
  if (tableIn.value || (section === "table" && id)) return <TablePage />;
  if (section === "hall" && id) return <Hall key={path.value} id={id} />;
  if (section === "print" && id) {
    return (
      <>
        <ForJudges />
        <Print key={path.value} id={id} sheet={sheet} />
      </>
    );
  }
  return (
    <>
      <CallBanners />
      <ForJudges />
      <TopBar />
      <main>
        <Page key={path.value} />
      </main>
      <Toasts />
    </>
  );
}
