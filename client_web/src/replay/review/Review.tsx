import { boardOf } from "../../games";
import type { Mark, Story } from "../../games/game";
import type { RoomView } from "../../net/wire";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";

interface Props {
  room: RoomView;
  /** The review, or a text to show in its stead. */
  story: Story | string;
  shown?: Mark;
  onPick(step: number): void;
}

export function Review({ room, story, shown, onPick }: Props) {
  const { Token } = boardOf(room);
  return (
    <section class="story card stack">
      <h2>{t.review}</h2>
      {typeof story === "string" ? (
        <p class="muted" role="status">
          {story}
        </p>
      ) : (
        <>
          {story.summary}
          {story.marks.length > 0 && (
            <ul class="marks">
              {story.marks.map((mark) => (
                <li key={mark.step}>
                  <button
                    type="button"
                    aria-current={mark === shown}
                    onClick={() => onPick(mark.step)}
                  >
                    <Token room={room} seat={mark.seat} />
                    <span>
                      <strong>
                        {room.seats[mark.seat]?.name}: {mark.title}
                      </strong>{" "}
                      {mark.text}
                    </span>
                    <Icon name="next" />
                  </button>
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </section>
  );
}
