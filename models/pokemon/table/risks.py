"""Whom a scene could Knock Out. Nobody else is checked in it."""

from collections.abc import Collection, Iterable, Iterator

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.clauses import Effects
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Piece, Place
from cardproof.models.pokemon.table.scenes import ARRIVALS, ON, Ail, Scene
from cardproof.models.pokemon.table.table import Table


def at_risk(scene: Scene, table: Table, effects: Effects) -> set[str]:
    if not table.is_built_in:
        return set(table.pokemon)
    harmful = scene.doing(do.PutCounters, do.MoveCounters, do.KnockOut, Ail)
    newcomers = (each for action in scene.doing(*ARRIVALS) for each in action.reach)
    labels = ((key, label) for key, own in effects.items() for label, each in own.items() if each.hp)
    return {
        *(each for action in harmful for each in action.candidates(ON)),
        *(each for each in newcomers if _may_be_frailer(each, table, effects)),
        *(key for key, label in labels if _may_lose_hp(key, label, scene, table, effects)),
    }


def frail(leaving: Collection[tuple[Place, Piece]], table: Table, effects: Effects) -> Iterator[str]:
    """Those that could be Knocked Out by a loss of HP, if only those cards could leave those places."""
    for key, own in effects.items():
        labels = (label for label, each in own.items() if each.hp)
        if _may_be_frailer(key, table, effects) or any(_may_drop(key, it, leaving, table, effects) for it in labels):
            yield key


def promotion_sways_hp(table: Table, effects: Effects) -> bool:
    """An Ability adds HP, and who is Active has a say in whether it works."""
    adding = [each for each in effects.clauses.values() if isinstance(getattr(each.meaning, "change", 0), do.MoreHP)]
    locks = table.statics.get(do.NoAbilities, ()) if any(each.source.is_ability for each in adding) else ()
    texts = (*(each.meaning for each in adding), *(static for _, static in locks))
    return any(group.spot is not it.Spot.ANYWHERE for each in texts for group in within(each, it.Group))


def _may_be_frailer(key: str, table: Table, effects: Effects) -> bool:
    """Than what it evolves from, whose damage it keeps."""
    if not (below := table.pokemon[key].evolves):
        return False
    before, after = below.keys.hp, table.pokemon[key].keys.hp
    is_changed = any(each.hp for pokemon in (key, below.key) for each in effects[pokemon].values())
    return is_changed or not (isinstance(before, int) and isinstance(after, int)) or after < before


def _may_lose_hp(pokemon: str, label: str, scene: Scene, table: Table, effects: Effects) -> bool:
    routes = (route for action in scene.actions.values() for route in action.routes)
    return _may_drop(pokemon, label, ((each.source, each.piece) for each in routes), table, effects)


def _may_drop(
    pokemon: str, label: str, leaving: Iterable[tuple[Place | None, Piece]], table: Table, effects: Effects
) -> bool:
    """Its HP, by that effect, as cards leave those places. A card's bonus is lost only as it leaves where it works."""
    clause = effects.clauses.get((pokemon, label))
    piece = clause.source.piece if clause else effects.pieces.get((pokemon, label))
    hangs_on_the_play = clause and any(
        isinstance(each, it.Compare | it.Among) for each in within(clause.meaning, object)
    )
    if hangs_on_the_play or (clause and (clause.per != 1 or not piece)):
        return True
    if table.statics.keys() & {do.NoEffect, do.NoAbilities, do.IsOfTypes}:
        return True
    adds = effects[pokemon][label].hp
    is_a_bonus = isinstance(adds, int) and adds > 0
    home = (clause.source.holder or STADIUM_SPOT) if clause else pokemon
    return any(each is piece and (place == home or not is_a_bonus) for place, each in leaving)
