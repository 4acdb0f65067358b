"""The names of races in the English edition and in Japanese, so that cards of both can share a board."""

from cardproof.plugin.reading import folded

_PAIRS = """
Alien エイリアン; Angel Command エンジェル・コマンド; Apollonia Dragon アポロニア・ドラゴン
Arc Seraphim アーク・セラフィム
Armored Dragon アーマード・ドラゴン; Armored Wyvern アーマード・ワイバーン; Armorloid アーマロイド
Balloon Mushroom バルーン・マッシュルーム; Beast Folk ビーストフォーク; Berserker バーサーカー
Big Muscle ビッグマッスル
Brain Jacker ブレインジャッカー; Brave Spirit ブレイブ・スピリット; Chimera キマイラ; Colony Beetle コロニー・ビートル
Command コマンド; Cosmo Walker コスモ・ウォーカー; Cyber サイバー; Cyber Cluster サイバー・クラスター
Cyber Lord サイバーロード; Cyber Moon サイバー・ムーン; Cyber Virus サイバー・ウイルス; Dark Lord ダークロード
Death Puppet デスパペット; Deep Marine ディープ・マリーン; Demon Command デーモン・コマンド; Devil Mask デビルマスク
Dragon ドラゴン; Dragonoid ドラゴノイド; Dreammate ドリームメイト; Dune Gecko デューンゲッコー
Earth Dragon アース・ドラゴン; Earth Eater アースイーター; Feathernoid フェザーノイド; Fire Bird ファイアー・バード
Fish フィッシュ; Gargoyle ガーゴイル; Gel Fish ゲル・フィッシュ; Ghost ゴースト; Giant ジャイアント
Giant Insect ジャイアント・インセクト; Gladiator グラディエーター; God ゴッド; Grand Devil グランド・デビル
Great Mecha King グレートメカオー; Guardian ガーディアン; Hedrian ヘドリアン; Horned Beast ホーン・ビースト
Human ヒューマノイド; Initiate イニシエート; Knight ナイト; Leviathan リヴァイアサン; Light Bringer ライトブリンガー
Liquid People リキッド・ピープル; Living Dead リビング・デッド; Machine Eater マシン・イーター
Mecha Del Sol メカ・デル・ソル; Mecha Thunder メカサンダー; Melt Warrior メルト・ウォリアー; Merfolk マーフォーク
Mystery Totem ミステリー・トーテム; Naga ナーガ; Origin オリジン; Pandora's Box パンドラボックス
Parasite Worm パラサイトワーム; Pegasus ペガサス; Phoenix フェニックス; Poseidia Dragon ポセイディア・ドラゴン
Rainbow Phantom レインボー・ファントム; Rock Beast ロック・ビースト; Saint Head セイント・ヘッド; Samurai サムライ
Sea Hacker シー・ハッカー; Shinobi シノビ; Snow Faerie スノーフェアリー; Soltrooper ソルトルーパー
Spirit Quartz スピリット・クォーツ; Splash Queen スプラッシュ・クイーン; Starlight Tree スターライト・ツリー
Starnoid スターノイド; Survivor サバイバー; Tree Folk ツリーフォーク; Tyranno Drake ティラノ・ドレイク
Volcano Dragon ボルケーノ・ドラゴン; Wild Veggies ワイルド・ベジーズ; Wonder Trick ワンダー・トリック
Xenoparts ゼノパーツ; Zombie Dragon ドラゴン・ゾンビ
"""
_JAPANESE = dict(pair.strip().rsplit(" ", 1) for line in _PAIRS.strip().splitlines() for pair in line.split(";"))
_OTHER = {folded(one): other for pair in _JAPANESE.items() for one, other in (pair, pair[::-1])}


def in_the_other_language(race: str) -> str | None:
    return _OTHER.get(folded(race))
