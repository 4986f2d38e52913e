"""Someone at the window who is playing on squares."""

from types import SimpleNamespace

from game.saves.journal import Journal
from game.saves.sitting import Sitting
from game.ui.screens.adventure import AdventureScreen
from game.ui.table.grid.squares import spot_id
from tests.ui.player import Player

HANDLING = ("draw", "stow", "drop", "pick-up", "reload")


class GridPlayer(Player):
    def join(self, example):
        """Sit at a game of tests/d20/example.py."""

        def sit_down(watch):
            example.watch = lambda event: (example.log.append(event), watch(example.table, event))
            return Sitting(example, None, Journal(None, "example"), {})

        drawn = SimpleNamespace(board=example.table.board, props=(), properties={}, layers=())
        library = SimpleNamespace(maps={"drawn": drawn}, packs={})
        return self.sit_at(AdventureScreen(self.stage, library, sit_down))

    def open_rules(self, rules):
        self.click("other rules")
        for _ in range(4):
            self.look()
        self.click(f"rules:{rules}")
        return self

    def open_adventure(self, adventure, rules="tactical"):
        self.open_rules(rules).scroll_to(f"adventure:{adventure}")
        self.click(f"adventure:{adventure}")
        self.wait_for_the_table()
        return self

    def caption(self, name):
        self.point(name)
        self.look(0)
        self.look(0)
        return self.stage.controls.hot.caption

    def _way_to(self, option):
        play, kind = self.play, option.kind
        if play.view.worksheet:
            yield from super()._way_to(option)
        elif option.square:
            yield spot_id(option.square)
        elif option.challenge:
            yield from self._way_to_a_challenge(option)
        elif kind in ("play", "pass", *HANDLING):
            yield from [f"hero:{option.hero}"] * (not play.hero or play.hero.id != option.hero)
            yield from self._way_to_a_card(option)
        else:
            yield from super()._way_to(option)

    def _way_to_a_challenge(self, option):
        self.scroll_to(f"listed:{option.challenge}")
        yield f"listed:{option.challenge}"
        if option.card:
            self.scroll_to(f"option:{option.id}")
            yield f"option:{option.id}"
        else:
            yield from (f"{'attempter' if option.odds else 'hero'}:{option.hero}", "attempt")

    def _way_to_a_card(self, option):
        play, hero = self.play, self.play.hero
        striking = any(each.card == option.card for each in hero.strikes)
        key = {"play": f"{option.card} {option.subject}" if striking else option.card, "pass": "pass"}
        name = f"card:{key.get(option.kind, option.id)}"
        if name not in self.spots:
            holding = (drawer.id for drawer in hero.drawers if option.card in drawer.cards)
            yield f"drawer:{'items' if option.kind in HANDLING else next(holding, 'main')}"
        for _ in range(4):
            yield from ["card:more"] * (name not in self.spots)
        yield name
        if play.card and (way := f"way:{option.cost} {option.subject}") in self.spots:
            yield way
        if play.card:
            yield f"figure:{option.figure}"
