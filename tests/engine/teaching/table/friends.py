"""Two friends who play by link, each through the calls that their page makes."""

from foxfire.teaching.api import turns
from foxfire.teaching.table.specs import session_from


class Friend:
    """One browser, with one saved game."""

    def __init__(self, kept):
        self.take(kept)

    def take(self, kept):
        self.seat = kept["seat"]
        self.session = session_from({"opponent": "by-link", "seat": self.seat, "kept": kept})

    @property
    def kept(self):
        return {"id": "saved", "seat": self.seat} | self.session.coach.kept(self.session)

    @property
    def status(self):
        return self.session.coach.status(self.session)

    def do(self, name, **details):
        return self.session.handle({"do": name, **details})

    def reload(self):
        self.take(self.kept)

    def send(self):
        assert not self.do("send")["error"]
        return self.session.coach.link(self.session)

    def verdict(self, link):
        return turns.open_link(link, [self.kept])["verdict"]

    def open(self, link):
        opened = turns.open_link(link, [self.kept])
        assert opened["verdict"] == "next"
        self.take(opened["games"][self.seat])

    def take_turn(self, choose, look=lambda friend: None):
        """Watch, and then move until there is a link to send. `look` is called at each step."""
        look(self)
        while self.status in ("watch", "go on", "move"):
            scene = self.do("play", move=choose(self.session.state)) if self.status == "move" else self.do("advance")
            assert not scene["error"] and not scene["refusal"]
            look(self)


def host(start):
    return Friend(turns.begin(start.record()))


def guest(link):
    opened = turns.open_link(link)
    return Friend(opened["games"][1 - opened["sender"]])


def casual(state):
    return state.rule_set.bot("casual", state.seed).choose(state.view(state.to_act))


def play_by_link(start, choose=casual, look=lambda friend: None):
    """Both friends at the end of the game, and every link that they sent."""
    mover, other, links = host(start), None, []
    mover.take_turn(choose, look)
    while mover.status == "send":
        links.append(mover.send())
        if other:
            other.open(links[-1])
        mover, other = other or guest(links[-1]), mover
        mover.take_turn(choose, look)
    return (mover, other), links
