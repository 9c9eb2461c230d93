/** The way into the tour of wonders, and what stands under a wonder's notes. */
import { useContext } from "hono/jsx";
import type { Game } from "../../engine/game/game.ts";
import { switchesOf } from "../../engine/game/wonders/actions.ts";
import type { About } from "../../engine/rules/world.ts";
import { gifSpeedOf, MESSAGE, messageIn, messageWonder } from "../../engine/wonders/message.ts";
import { isOn } from "../../engine/wonders/switches.ts";
import { wonderAfter, wonderOf, WONDERS } from "../../engine/wonders/wonders.ts";
import { Button, Icon } from "../components/button.tsx";
import type { Html } from "../components/document.tsx";
import { BoardContext, Form } from "../components/form.tsx";
import { addressOf } from "../patterns/address.ts";

export function StartTour(): Html {
  return (
    <Button
      path="/library"
      edits
      fields={{ entry: WONDERS[0].id }}
      id="start-tour"
      formClass="tour"
    >
      <span>See {WONDERS.length}</span> <span>wonders</span>
    </Button>
  );
}

export function WonderControls({ game }: { game: Game }): Html | null {
  const { now } = game.board;
  const wonder = wonderOf(now.about);
  // Next would take a pupil away from their task.
  if (!wonder || game.board.task) return null;
  const next = wonderAfter(wonder);
  return (
    <div id="wonder">
      {wonder === MESSAGE && <MessageForm text={messageIn(now.about)} />}
      <div class="chips">
        {switchesOf(now).map((input) => (
          <Button
            path="/switch"
            edits
            fields={{ input: input.name }}
            pressed={isOn(input, now.universe)}
          >
            Input {input.name}
          </Button>
        ))}
        {wonder === MESSAGE && <SendMessage game={game} text={messageIn(now.about)} />}
        <Button
          path="/library"
          edits
          fields={{ entry: next.id }}
          id="next-wonder"
          class="primary"
          formClass="next-wonder"
          hint={`Wonder ${WONDERS.indexOf(next) + 1} of ${WONDERS.length}: ${next.name}`}
        >
          Next <Icon name="right" />
        </Button>
      </div>
    </div>
  );
}

function MessageForm({ text }: { text: string }): Html {
  return (
    <Form path="/message" edits id="message-form">
      <input name="text" placeholder={text} aria-label="Your message" autocomplete="off" required />
      <button type="submit">Fly it</button>
    </Form>
  );
}

function SendMessage({ game: { screen }, text }: { game: Game; text: string }): Html {
  const address = addressOf(messageWonder(text));
  const { board } = useContext(BoardContext);
  const gif = { board, screen, format: "gif", theme: "dark", speed: gifSpeedOf(text) };
  return (
    <>
      <Button path="/message/link" fields={{ text }} data-copy-url={`${address}/link`}>
        Copy link
      </Button>
      <form action="/export">
        {Object.entries(gif).map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <button type="submit" data-export="share">GIF</button>
      </form>
    </>
  );
}

/** For a wonder's own page, where there is no board to change. */
export function TourLinks({ about }: { about: About }): Html | null {
  const wonder = wonderOf(about);
  if (!wonder) return null;
  return (
    <div id="wonder">
      {wonder.switches && <p class="note">Take a copy to get the switches and labels.</p>}
      {wonder === MESSAGE && <p class="note">Take a copy to type your own.</p>}
      <div class="chips">
        <a class="button" id="next-wonder" href={addressOf(wonderAfter(wonder))}>
          Next <Icon name="right" />
        </a>
      </div>
    </div>
  );
}
