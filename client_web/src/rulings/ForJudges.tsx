import { useStream } from "../net/streams";
import { followedTournaments } from "../tournament/calls/CallBanners";
import { lazy } from "../ui/page/lazy";
import { withStaffStyles } from "../ui/page/staffStyles";

const JudgeNews = lazy(async () => (await withStaffStyles(import("./JudgeNews"))).JudgeNews, null);

/** Loads the judge's news for each tournament that this device judges. Players load nothing. */
export function ForJudges() {
  return (
    <>
      {followedTournaments().map((id) => (
        <IfJudging key={id} id={id} />
      ))}
    </>
  );
}

function IfJudging({ id }: { id: string }) {
  const { view, you } = useStream<"tournament">(id);
  return view && you?.judges.length ? <JudgeNews view={view} you={you} /> : null;
}
