"""Who may talk where. Spectators' talk never reaches those who are playing."""

from league.challenges import league_of
from league.models import Event, Player, Slot
from live.chat import Room
from live.chat_socket import ChatSocket
from matches.models import Match, Status


def match_rooms(match: Match, player: Player) -> dict[str, Room]:
    """The rooms of a match that this player may enter, by name."""
    league = league_of(match)
    is_admin = league.is_run_by(player) if league else player.is_superuser
    players, spectators = (f"match.{match.pk}.{name}" for name in ("players", "spectators"))
    if player.pk in match.player_ids:
        return {"players": Room(players, may_remove=is_admin)}
    rooms = {"spectators": Room(spectators, may_remove=is_admin)}
    if is_admin:  # To remove a line, never to advise.
        rooms["players"] = Room(players, may_speak=False, may_remove=True)
    return rooms


def event_room(event: Event, player: Player) -> Room:
    playing = Slot.objects.filter(event=event, match__status__in=[Status.PLAYING, Status.PAUSED])
    return Room(
        f"event.{event.pk}",
        may_remove=event.league.is_run_by(player),
        shut_out={pk for pair in playing.values_list("first", "second") for pk in pair},
        shut_out_because="This chat is closed to you while you play, so that nobody can give you advice.",
    )


class MatchChatSocket(ChatSocket):
    def find_room(self, player: Player) -> Room | None:
        route = self.scope["url_route"]["kwargs"]
        match = Match.objects.filter(pk=route["pk"]).first()
        return match_rooms(match, player).get(route["room"]) if match else None


class EventChatSocket(ChatSocket):
    def find_room(self, player: Player) -> Room | None:
        event = Event.objects.filter(pk=self.scope["url_route"]["kwargs"]["pk"]).first()
        return event_room(event, player) if event else None
