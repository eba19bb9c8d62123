// Soroi: poker for any deck. This file and the native library soroi_c are all that a project needs.
// Licensed under MIT or Apache-2.0, at your option.
// It is C# 7.3 and .NET Standard 2.0, as Unity 2019.4 needs, and takes spans too where the platform has them.
#if NETSTANDARD2_1_OR_GREATER || NETCOREAPP2_1_OR_GREATER || UNITY_2021_2_OR_NEWER
#define SOROI_SPANS
#endif
// C# 7.3 cannot say what may be null, which later projects would warn of.
#pragma warning disable CS8600, CS8601, CS8602, CS8603, CS8604, CS8618, CS8625, CS8765
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Soroi.Arguments;

namespace Soroi
{
    /// <summary>A deck, a deal and a ladder of hand kinds. Any number of threads may share it.</summary>
    public sealed class Rules : IDisposable
    {
        internal readonly RulesHandle Handle;
        readonly Dictionary<Card, string> names;

        Rules(RulesHandle handle)
        {
            Handle = handle;
            var info = Native.Read<Native.RulesInfo>(Native.soroi_rules_info(handle));
            (Deck, DealSize) = (info.Deck.ToArray(), (int)info.Deal);
            (MaxDiscards, Draws) = ((int)info.MaxDiscards, (int)info.Draws);
            Kinds = Native.List<Native.Kind>(place => Native.soroi_rules_kind(handle, place))
                .Select((kind, place) => new Kind(kind, place)).ToArray();
            names = Deck.Distinct().ToDictionary(card => card, NativeName);
            Native.Check(Native.soroi_rules_low_half(handle, out var low));
            LowHalf = low.IsInvalid ? null : new Rules(low);
        }

        /// <summary>Loads a preset, such as "standard" or "five-suit".</summary>
        public static Rules Preset(string name) =>
            new Rules(Native.Check(Native.soroi_rules_preset(Utf8(name), out var rules), rules));
        /// <summary>Reads the text of a rules file.</summary>
        public static Rules FromToml(string toml) =>
            new Rules(Native.Check(Native.soroi_rules_from_toml(Utf8(toml), out var rules), rules));
        /// <summary>Builds the rules that a request would, such as {"rules": "holdem", "jokers": 1}.</summary>
        public static Rules FromJson(string json) =>
            new Rules(Native.Check(Native.soroi_rules_from_json(Utf8(json), out var rules), rules));

        /// <summary>Every card of the deck, copies and jokers included, from the lowest.</summary>
        public IReadOnlyList<Card> Deck { get; }
        /// <summary>The ladder, strongest first.</summary>
        public IReadOnlyList<Kind> Kinds { get; }
        /// <summary>The cards that a player has in the end, the board included.</summary>
        public int DealSize { get; }
        /// <summary>The most cards that a player may exchange at the first draw.</summary>
        public int MaxDiscards { get; }
        /// <summary>How many times a player may exchange cards.</summary>
        public int Draws { get; }
        /// <summary>Where the pot is split, rules for its low half, whose last kind means no low; or else null.
        /// They are disposed of with these.</summary>
        public Rules LowHalf { get; }

        /// <summary>Reads cards in any notation, such as "As 10h Joker".</summary>
        public Card[] Parse(string text)
        {
            var cards = new Card[Deck.Count];
            Native.Check(Native.soroi_parse_cards(Handle, Utf8(text), cards, Size(Deck.Count), out var count));
            Array.Resize(ref cards, (int)count);
            return cards;
        }

        /// <summary>A card's name, such as "As". It makes no garbage for a card of the deck.</summary>
        public string Name(Card card) => names.TryGetValue(card, out var name) ? name : NativeName(card);

        /// <summary>Judges any number of cards, a player's own before the board's. It makes no garbage.</summary>
        public Score Judge(Card[] cards) => Judge(ref First(cards), Length(cards));

#if SOROI_SPANS
        public Score Judge(ReadOnlySpan<Card> cards) => Judge(ref MemoryMarshal.GetReference(cards), cards.Length);
#endif

        /// <summary>Reads cards that may have marks, such as "Kh.glass 9s".</summary>
        public MarkedCard[] ParseMarked(string text)
        {
            var cards = new MarkedCard[Deck.Count];
            Native.Check(Native.soroi_parse_marked_cards(Handle, Utf8(text), cards, Size(Deck.Count), out var count));
            Array.Resize(ref cards, (int)count);
            return cards;
        }

        /// <summary>Scores the first `count` cards of a hand for points, with the others held. It makes no garbage.</summary>
        public Play Play(MarkedCard[] hand, int count)
        {
            if (hand == null || count < 1 || count > hand.Length)
                throw new SoroiException(ErrorKind.BadInput, $"a play cannot be {count} cards of this hand");
            int held = hand.Length - count;
            Native.Check(Native.soroi_play(
                Handle, ref hand[0], Size(count), ref hand[held == 0 ? 0 : count], Size(held), out var play));
            return new Play(this, play);
        }

        /// <summary>Compares hands, each together with the board.</summary>
        public Showdown Showdown(IEnumerable<Card[]> hands, Card[] board = null)
        {
            using (var pins = new Pins())
            {
                var (own, shared) = (hands.Select(pins.Pin).ToArray(), pins.Pin(board));
                Native.Check(Native.soroi_showdown_new(Handle, own, Size(own.Length), shared, out var result));
                using (result) return new Showdown(this, result);
            }
        }

        /// <summary>Finds each stronger kind within two cards of a hand, and the lamps that they light.</summary>
        public Hints Reach(Card[] held, Card[] board = null, Card[] dead = null, Bias bias = null)
        {
            using (var pins = new Pins())
            {
                Native.Check(Native.soroi_reaches_new(Handle, pins.Position(held, board, dead, bias), out var result));
                using (result) return new Hints(this, result);
            }
        }

        /// <summary>Ranks the holds of a hand, best first. An aim is a kind to contain, such as "flush", or
        /// one to score or beat, such as "flush+". With neither an aim nor pays, it is good play for the pot
        /// among some players, who make all the rules' draws however many of them this one has made.</summary>
        public IReadOnlyList<Hold> Holds(Card[] held, string aim = null,
            Card[] board = null, Card[] dead = null, Bias bias = null, int drawsMade = 0, int players = 2)
        {
            using (var pins = new Pins())
            {
                var position = pins.Position(held, board, dead, bias);
                (position.DrawsMade, position.Players) = (Size(drawsMade), Size(players));
                Native.Check(Native.soroi_holds_new(Handle, position, Utf8(aim ?? ""), out var result));
                using (result)
                    return Native.List<Native.Hold>(place => Native.soroi_holds_get(result, place))
                        .ConvertAll(hold => new Hold(hold));
            }
        }

        /// <summary>The first of <see cref="Holds"/>.</summary>
        public Hold BestHold(Card[] held, string aim = null,
            Card[] board = null, Card[] dead = null, Bias bias = null, int drawsMade = 0, int players = 2) =>
            Holds(held, aim, board, dead, bias, drawsMade, players)[0];

        /// <summary>Fixes how often some kinds are dealt, each by its id or name and from 0 to 1. The other kinds
        /// share the rest in their fair proportions.</summary>
        public Bias Rates(params (string Kind, double Rate)[] wanted)
        {
            using (var pins = new Pins())
            {
                var items = Array.ConvertAll(
                    wanted, item => new Native.Rate { Kind = pins.Address(Utf8(item.Kind)), Value = item.Rate });
                Native.Check(Native.soroi_bias_rates(Handle, items, Size(items.Length), out var bias));
                return new Bias(bias);
            }
        }

        /// <summary>Promises an aim, such as "two-pair+", at least once in so many deals. Other deals are fair, and
        /// so are all draws. The dealer keeps the count, as <see cref="Dealer.Misses"/>.</summary>
        public Bias Pity(string aim, ulong deals) =>
            new Bias(Native.Check(Native.soroi_bias_pity(Handle, Utf8(aim), deals, out var bias), bias));

        /// <summary>Answers any command, such as "odds", under these rules: JSON in, JSON out.</summary>
        public string Call(string command, string request = "{}")
        {
            Native.Check(Native.soroi_rules_call(Handle, Utf8(command), Utf8(request), out var answer));
            using (answer) return Native.Text(answer.DangerousGetHandle());
        }

        /// <summary>Releases the native rules. Results and dealers made from them still work.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            LowHalf?.Dispose();
        }

        Score Judge(ref Card first, int count)
        {
            Native.Check(Native.soroi_judge(Handle, ref first, Size(count), out var score));
            return new Score(this, score);
        }

        string NativeName(Card card) => Native.Text(Native.soroi_card_name(Handle, card.Code))
            ?? throw new SoroiException(ErrorKind.BadInput, $"this deck has no {card}");
    }

    /// <summary>How a dealer departs from fair, for dealing and for hints: <see cref="Luck"/>,
    /// <see cref="Rules.Rates"/> or <see cref="Rules.Pity"/>. Null stands for the rules' own: their [dealer] table, or
    /// else a fair deal.</summary>
    public sealed class Bias : IDisposable
    {
        internal readonly BiasHandle Handle;

        internal Bias(BiasHandle handle) => Handle = handle;

        /// <summary>A deal or draw is the best of 1 + luck fair tries, or the worst if it is negative.
        /// A luck of 0 is fair, whatever the rules say.</summary>
        public static Bias Luck(double luck) => new Bias(Native.Check(Native.soroi_bias_luck(luck, out var bias), bias));

        /// <summary>Releases the native bias. A dealer that was given it still deals with it.</summary>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>A seeded stock that deals and draws, fairly or with a bias, for one thread at a time.</summary>
    public sealed class Dealer : IDisposable
    {
        readonly DealerHandle handle;
        readonly int dealSize;
        Bias bias;

        /// <summary>A dealer with a full deck. The same seed and calls give the same cards everywhere.</summary>
        public Dealer(Rules rules, ulong seed)
        {
            Native.Check(Native.soroi_dealer_new(rules.Handle, seed, out handle));
            dealSize = rules.DealSize;
        }

        /// <summary>The bias of the deals and draws to come, or null for the rules' own.</summary>
        public Bias Bias
        {
            get => bias;
            set
            {
                using (var pins = new Pins())
                    bias = Native.Check(Native.soroi_dealer_set_bias(handle, pins.Address(value)), value);
            }
        }

        /// <summary>How many deals in a row have missed the aim of its pity. Keep it with a saved game.</summary>
        public ulong Misses
        {
            get => Native.Check(Native.soroi_dealer_misses(handle, out var misses), misses);
            set => Native.Check(Native.soroi_dealer_set_misses(handle, value));
        }

        /// <summary>How many cards are in the stock.</summary>
        public int Remaining => (int)Native.Check(Native.soroi_dealer_remaining(handle, out var count), count);

        /// <summary>Brings every card back to the stock.</summary>
        public void Shuffle() => Native.Check(Native.soroi_dealer_shuffle(handle));

        /// <summary>Deals a whole hand. Where the rules have a board, the player's own cards come first.</summary>
        public Card[] Deal()
        {
            var cards = new Card[dealSize];
            return Native.Check(Native.soroi_dealer_deal(handle, cards, Size(dealSize), out _), cards);
        }

        /// <summary>Deals a hand that meets an aim, such as "full-house" or "flush+". All are equally likely.</summary>
        public Card[] Deal(string aim) => aim == null ? Deal() : Draw(Array.Empty<Card>(), aim);

        /// <summary>Draws the cards that make a whole hand of those kept, and returns the new ones alone.</summary>
        public Card[] Draw(Card[] keep) => Draw(keep, null);

        /// <summary>Draws among the cards that meet an aim. All are equally likely.</summary>
        public Card[] Draw(Card[] keep, string aim) => Draw(ref First(keep), Length(keep), aim);

        /// <summary>Takes given cards out of the stock, such as those dealt some other way.</summary>
        public void Remove(Card[] cards) =>
            Native.Check(Native.soroi_dealer_remove(handle, ref First(cards), Size(Length(cards))));

        /// <summary>Shuffles cards, such as discards, back into the stock.</summary>
        public void PutBack(Card[] cards) =>
            Native.Check(Native.soroi_dealer_put_back(handle, ref First(cards), Size(Length(cards))));

#if SOROI_SPANS
        public Card[] Draw(ReadOnlySpan<Card> keep) => Draw(keep, null);

        public Card[] Draw(ReadOnlySpan<Card> keep, string aim) =>
            Draw(ref MemoryMarshal.GetReference(keep), keep.Length, aim);

        public void Remove(ReadOnlySpan<Card> cards) =>
            Native.Check(Native.soroi_dealer_remove(handle, ref MemoryMarshal.GetReference(cards), Size(cards.Length)));

        public void PutBack(ReadOnlySpan<Card> cards) => Native.Check(
            Native.soroi_dealer_put_back(handle, ref MemoryMarshal.GetReference(cards), Size(cards.Length)));
#endif

        /// <summary>Releases the native dealer.</summary>
        public void Dispose() => handle.Dispose();

        Card[] Draw(ref Card keep, int count, string aim)
        {
            var cards = new Card[Math.Max(0, dealSize - count)];
            var (kept, room) = (Size(count), Size(cards.Length));
            Native.Check(aim == null
                ? Native.soroi_dealer_draw(handle, ref keep, kept, cards, room, out _)
                : Native.soroi_dealer_draw_to_aim(handle, ref keep, kept, Utf8(aim), cards, room, out _));
            return cards;
        }
    }

    /// <summary>A rank and a suit, each a place in the deck's list from 0 for the lowest; or a joker.</summary>
    public readonly struct Card : IEquatable<Card>
    {
        const int Ranks = 32, Suits = 16;
        /// <summary>The joker.</summary>
        public static readonly Card Joker = new Card(Ranks * Suits);

        /// <summary>The card with this <see cref="Code"/>.</summary>
        public Card(ushort code) => Code = code;
        /// <summary>The card of this rank and suit.</summary>
        public Card(int rank, int suit) => Code = (uint)rank < Ranks && (uint)suit < Suits
            ? (ushort)(rank * Suits + suit)
            : throw new SoroiException(ErrorKind.BadInput, $"no card has rank {rank} and suit {suit}");

        /// <summary>The card as a number: 16 × rank + suit, 512 for the joker, and more for an odd card.</summary>
        public ushort Code { get; }
        /// <summary>The rank's place. A joker or an odd card has none.</summary>
        public int? Rank => Code >= Joker.Code ? (int?)null : Code / Suits;
        /// <summary>The suit's place. A joker or an odd card has none.</summary>
        public int? Suit => Code >= Joker.Code ? (int?)null : Code % Suits;

        public bool Equals(Card other) => Code == other.Code;
        public override bool Equals(object obj) => obj is Card other && Equals(other);
        public override int GetHashCode() => Code;
        public override string ToString() =>
            this == Joker ? "Joker" : Rank == null ? $"Card({Code})" : $"Card({Rank}, {Suit})";
        public static bool operator ==(Card left, Card right) => left.Equals(right);
        public static bool operator !=(Card left, Card right) => !left.Equals(right);
    }

    /// <summary>A hand kind, such as a flush.</summary>
    public sealed class Kind
    {
        internal Kind(Native.Kind kind, int place) => (Place, Id, Name, NameJa, Pay) =
            (place, Native.Text(kind.Id), Native.Text(kind.Name), Native.Text(kind.NameJa), kind.Pay);

        /// <summary>The place on the ladder, from 0 for the strongest.</summary>
        public int Place { get; }
        /// <summary>The id that rules files use, such as "full-house".</summary>
        public string Id { get; }
        public string Name { get; }
        public string NameJa { get; }
        /// <summary>What it pays for a stake of one; 0 if the rules do not say.</summary>
        public double Pay { get; }
    }

    /// <summary>What a hand scores. Of two scores under the same rules, the greater wins.</summary>
    public readonly struct Score : IComparable<Score>, IEquatable<Score>
    {
        readonly Native.Score score;

        internal Score(Rules rules, Native.Score score) => (Kind, this.score) = (rules.Kinds[(int)score.Kind], score);

        public Kind Kind { get; }

        public int CompareTo(Score other) => Native.soroi_compare(score, other.score);
        public bool Equals(Score other) => CompareTo(other) == 0;
        public override bool Equals(object obj) => obj is Score other && Equals(other);
        public override int GetHashCode() => (score.High, score.Low).GetHashCode();
        public static bool operator ==(Score left, Score right) => left.Equals(right);
        public static bool operator !=(Score left, Score right) => !left.Equals(right);
        public static bool operator <(Score left, Score right) => left.CompareTo(right) < 0;
        public static bool operator >(Score left, Score right) => left.CompareTo(right) > 0;
        public static bool operator <=(Score left, Score right) => left.CompareTo(right) <= 0;
        public static bool operator >=(Score left, Score right) => left.CompareTo(right) >= 0;
    }

    /// <summary>A card with any marks, which bear on points. <see cref="Rules.ParseMarked"/> gives their bits.</summary>
    public readonly struct MarkedCard
    {
        public MarkedCard(Card card, uint marks = 0) => (Card, Marks) = (card, marks);

        public Card Card { get; }
        public uint Marks { get; }
    }

    /// <summary>What a play scores, with its cards in their best order.</summary>
    public readonly struct Play
    {
        readonly Native.Play play;

        internal Play(Rules rules, Native.Play play) => (Kind, this.play) = (rules.Kinds[(int)play.Kind], play);

        public Kind Kind { get; }
        public double Chips => play.Chips;
        public double Mult => play.Mult;
        public double Points => play.Points;

        /// <summary>Whether the card at this place in the hand scores.</summary>
        public bool Scores(int place) => place >= 0 && place < 32 && (play.Scored >> place & 1) != 0;
    }

    /// <summary>Who wins, with what, and why.</summary>
    public sealed class Showdown
    {
        internal Showdown(Rules rules, ShowdownHandle handle)
        {
            var info = Native.Read<Native.ShowdownInfo>(Native.soroi_showdown_info(handle));
            (Reason, ReasonJa) = (Native.Text(info.Reason), Native.Text(info.ReasonJa));
            Player Low(int seat)
            {
                var low = Native.soroi_showdown_low(handle, Size(seat));
                return low == IntPtr.Zero ? null : new Player(rules.LowHalf, Native.Read<Native.Player>(low), null);
            }
            Players = Native.List<Native.Player>(seat => Native.soroi_showdown_player(handle, seat))
                .Select((player, seat) => new Player(rules, player, Low(seat))).ToArray();
            Winners = Enumerable.Range(0, Players.Count).Where(seat => Players[seat].Wins).ToArray();
            LowWinners = Enumerable.Range(0, Players.Count).Where(seat => Players[seat].Low?.Wins == true).ToArray();
        }

        /// <summary>The seats that win, from 0. Several tie. Where the pot is split, they win the high half.</summary>
        public IReadOnlyList<int> Winners { get; }
        /// <summary>The seats that win the low half: none if the pot is not split, or nobody has a low.</summary>
        public IReadOnlyList<int> LowWinners { get; }
        public IReadOnlyList<Player> Players { get; }
        /// <summary>One sentence on why the best hand won, or why the best hands tied.</summary>
        public string Reason { get; }
        public string ReasonJa { get; }
    }

    /// <summary>One player's best hand.</summary>
    public sealed class Player
    {
        internal Player(Rules rules, Native.Player player, Player low)
        {
            (Score, Wins, Share, Low) = (new Score(rules, player.Score), player.Wins != 0, player.Share, low);
            (Cards, PlaysAs) = (player.Cards.ToArray(), player.PlaysAs.ToArray());
        }

        internal bool Wins { get; }
        public Score Score { get; }
        /// <summary>The cards that count, most telling first.</summary>
        public Card[] Cards { get; }
        /// <summary>The card that each of those stands for: itself, unless it is wild.</summary>
        public Card[] PlaysAs { get; }
        /// <summary>The player's share of the whole pot.</summary>
        public double Share { get; }
        /// <summary>The player's low hand, or null if the pot is not split or the cards make none.</summary>
        public Player Low { get; }
    }

    /// <summary>What a hand is close to. Reading it makes no garbage.</summary>
    public sealed class Hints
    {
        readonly Dictionary<Card, Lamp> marks = new Dictionary<Card, Lamp>();

        internal Hints(Rules rules, ReachesHandle handle)
        {
            Reaches = Native.List<Native.Reach>(place => Native.soroi_reaches_get(handle, place))
                .Select(reach => new Reach(rules, reach)).ToArray();
            Lamps = Native.List<Native.Lamp>(place => Native.soroi_reaches_lamp(handle, place))
                .Select(lamp => new Lamp(lamp)).ToArray();
            foreach (var card in Lamps.SelectMany(lamp => lamp.Outs))
            {
                var id = Native.Text(Native.Read<Native.Lamp>(Native.soroi_reaches_mark(handle, card.Code)).Id);
                marks[card] = Lamps.First(lamp => lamp.Id == id);
            }
        }

        /// <summary>Each stronger kind within two cards, strongest first.</summary>
        public IReadOnlyList<Reach> Reaches { get; }
        /// <summary>The lamps that are lit, in the order that they claim an out.</summary>
        public IReadOnlyList<Lamp> Lamps { get; }
        /// <summary>The first lamp for which an unseen card is an out, if there is one.</summary>
        public Lamp Mark(Card card) => marks.TryGetValue(card, out var lamp) ? lamp : null;
    }

    /// <summary>A kind above the one scored that needs only one or two more cards.</summary>
    public sealed class Reach
    {
        internal Reach(Rules rules, Native.Reach reach)
        {
            (Kind, Need, Probability) = (rules.Kinds[(int)reach.Kind], (int)reach.Need, reach.Probability);
            (Using, Outs, Keep) = (reach.Serving.ToArray(), reach.Outs.ToArray(), reach.Keep.ToArray());
        }

        public Kind Kind { get; }
        /// <summary>The fewest unseen cards that would make it: 1 or 2.</summary>
        public int Need { get; }
        /// <summary>The held cards that serve in some nearest way to make it.</summary>
        public Card[] Using { get; }
        /// <summary>The unseen cards that lower the need. Copies are listed once.</summary>
        public Card[] Outs { get; }
        /// <summary>The best hold for it.</summary>
        public Card[] Keep { get; }
        /// <summary>The chance that one draw to that hold contains it, under the bias asked for.</summary>
        public double Probability { get; }
    }

    /// <summary>A hint to light.</summary>
    public sealed class Lamp
    {
        internal Lamp(Native.Lamp lamp) =>
            (Id, Using, Outs) = (Native.Text(lamp.Id), lamp.Serving.ToArray(), lamp.Outs.ToArray());

        /// <summary>straight-flush, flush, straight, bigger-group, second-group, pair, or another kind's id.</summary>
        public string Id { get; }
        /// <summary>The held cards that serve its reaches.</summary>
        public Card[] Using { get; }
        /// <summary>The outs of its reaches.</summary>
        public Card[] Outs { get; }
    }

    /// <summary>One choice of cards to keep.</summary>
    public sealed class Hold
    {
        internal Hold(Native.Hold hold)
        {
            (Keep, Discard, Value) = (hold.Keep.ToArray(), hold.Discard.ToArray(), hold.Value);
            (IsExact, Low, High) = (hold.Exact != 0, hold.Low, hold.High);
        }

        public Card[] Keep { get; }
        public Card[] Discard { get; }
        /// <summary>The chance of the aim; or else the expected pay; or else the share of the pot against
        /// rivals who draw well, both halves of a split pot counted.
        /// Where the rules have several draws, it is that of play through them all.</summary>
        public double Value { get; }
        /// <summary>Whether the value is exactly that of best play. If not, it is the mean of games that a good
        /// strategy played from seed 0, and best play can only do better.</summary>
        public bool IsExact { get; }
        /// <summary>The low end of a 95% interval for a sampled value. For an exact one, it is the value.</summary>
        public double Low { get; }
        public double High { get; }
    }

    /// <summary>The broad cause of a <see cref="SoroiException"/>.</summary>
    public enum ErrorKind { BadInput = 1, BadRules, OverBudget, Unsupported, Internal }

    /// <summary>Why a question got no answer. Its message names the cause.</summary>
    public sealed class SoroiException : Exception
    {
        internal SoroiException(ErrorKind kind, string message) : base(message) => Kind = kind;

        public ErrorKind Kind { get; }
    }

    abstract class Owned : SafeHandle
    {
        protected Owned() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
        protected abstract void Free();
        protected override bool ReleaseHandle() { Free(); return true; }
    }

    sealed class RulesHandle : Owned { protected override void Free() => Native.soroi_rules_free(handle); }
    sealed class DealerHandle : Owned { protected override void Free() => Native.soroi_dealer_free(handle); }
    sealed class BiasHandle : Owned { protected override void Free() => Native.soroi_bias_free(handle); }
    sealed class ShowdownHandle : Owned { protected override void Free() => Native.soroi_showdown_free(handle); }
    sealed class ReachesHandle : Owned { protected override void Free() => Native.soroi_reaches_free(handle); }
    sealed class HoldsHandle : Owned { protected override void Free() => Native.soroi_holds_free(handle); }
    sealed class AnswerHandle : Owned { protected override void Free() => Native.soroi_answer_free(handle); }

    // Arguments in the forms that the library takes. A null array is an empty one.
    static class Arguments
    {
        static Card none;

        public static ref Card First(Card[] cards) => ref Length(cards) == 0 ? ref none : ref cards[0];
        public static int Length(Card[] cards) => cards?.Length ?? 0;
        public static UIntPtr Size(int count) => new UIntPtr((uint)count);

        public static byte[] Utf8(string text) => text == null || text.Any(letter => letter == '\0')
            ? throw new SoroiException(ErrorKind.BadInput, "text must not be null or hold a NUL character")
            : System.Text.Encoding.UTF8.GetBytes(text + "\0");
    }

    // Holds arrays still and a bias alive for a call, so that a project need not allow unsafe code.
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();
        BiasHandle lent;

        public IntPtr Address(Array array)
        {
            var pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }

        public IntPtr Address(Bias bias)
        {
            if (bias == null) return IntPtr.Zero;
            var isAlive = false;
            bias.Handle.DangerousAddRef(ref isAlive);
            lent = bias.Handle;
            return lent.DangerousGetHandle();
        }

        public Native.Cards Pin(Card[] cards) =>
            cards == null ? default : new Native.Cards { First = Address(cards), Count = Size(cards.Length) };

        public Native.Position Position(Card[] held, Card[] board, Card[] dead, Bias bias) =>
            new Native.Position { Held = Pin(held), Board = Pin(board), Dead = Pin(dead), Bias = Address(bias) };

        public void Dispose()
        {
            pins.ForEach(pin => pin.Free());
            lent?.DangerousRelease();
        }
    }

    // The declarations of soroi.h.
    static class Native
    {
        // A library that is linked statically is part of the program itself.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL || SOROI_STATIC) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "soroi_c";
#endif
        // The default on 32-bit Windows is another convention, which would corrupt the stack.
        const CallingConvention Cdecl = CallingConvention.Cdecl;

#pragma warning disable CS0649 // The library fills these in.
        public struct RulesInfo { public Cards Deck; public UIntPtr Deal, Score, Board, MaxDiscards, Kinds, Draws; }
        public struct Kind { public IntPtr Id, Name, NameJa; public double Pay; }
        public struct Score { public ulong High, Low; public UIntPtr Kind; }
        public struct Play { public double Chips, Mult, Points; public UIntPtr Kind; public uint Scored; }
        public struct ShowdownInfo { public IntPtr Reason, ReasonJa; }
        public struct Player { public Score Score; public Cards Cards, PlaysAs; public byte Wins; public double Share; }
        public struct Position { public Cards Held, Board, Dead; public IntPtr Bias; public UIntPtr DrawsMade, Players; }
        public struct Rate { public IntPtr Kind; public double Value; }
        public struct Reach { public UIntPtr Kind, Need; public Cards Serving, Outs, Keep; public double Probability; }
        public struct Lamp { public IntPtr Id; public Cards Serving, Outs; }
        public struct Hold { public Cards Keep, Discard; public double Value; public byte Exact; public double Low, High; }
#pragma warning restore CS0649

        public struct Cards
        {
            public IntPtr First;
            public UIntPtr Count;

            public Card[] ToArray()
            {
                var cards = new Card[(int)Count];
                for (var i = 0; i < cards.Length; i++) cards[i] = new Card((ushort)Marshal.ReadInt16(First, 2 * i));
                return cards;
            }
        }

        public static void Check(int status)
        {
            if (status != 0) throw new SoroiException((ErrorKind)status, Text(soroi_last_error()));
        }

        public static T Check<T>(int status, T result) { Check(status); return result; }
        public static T Read<T>(IntPtr item) where T : struct => Marshal.PtrToStructure<T>(item);

        public static string Text(IntPtr text)
        {
            if (text == IntPtr.Zero) return null;
            var length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return System.Text.Encoding.UTF8.GetString(bytes);
        }

        public static List<T> List<T>(Func<UIntPtr, IntPtr> get) where T : struct
        {
            var items = new List<T>();
            for (IntPtr item; (item = get(Size(items.Count))) != IntPtr.Zero;) items.Add(Read<T>(item));
            return items;
        }

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_last_error();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_rules_preset(byte[] name, out RulesHandle rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_rules_from_toml(byte[] toml, out RulesHandle rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_rules_from_json(byte[] json, out RulesHandle rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_rules_low_half(RulesHandle rules, out RulesHandle low);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_rules_info(RulesHandle rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_rules_kind(RulesHandle rules, UIntPtr place);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_rules_call(
            RulesHandle rules, byte[] command, byte[] request, out AnswerHandle answer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_parse_cards(
            RulesHandle rules, byte[] text, [Out] Card[] cards, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_card_name(RulesHandle rules, ushort card);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_judge(RulesHandle rules, ref Card cards, UIntPtr count, out Score score);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_compare(Score first, Score second);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_parse_marked_cards(
            RulesHandle rules, byte[] text, [Out] MarkedCard[] cards, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_play(
            RulesHandle rules, ref MarkedCard played, UIntPtr playedCount, ref MarkedCard held, UIntPtr heldCount, out Play play);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_showdown_new(
            RulesHandle rules, Cards[] hands, UIntPtr count, Cards board, out ShowdownHandle showdown);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_showdown_info(ShowdownHandle showdown);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_showdown_player(ShowdownHandle showdown, UIntPtr seat);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_showdown_low(ShowdownHandle showdown, UIntPtr seat);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_bias_luck(double luck, out BiasHandle bias);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_bias_rates(RulesHandle rules, Rate[] wanted, UIntPtr count, out BiasHandle bias);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_bias_pity(RulesHandle rules, byte[] aim, ulong deals, out BiasHandle bias);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_reaches_new(RulesHandle rules, in Position position, out ReachesHandle reaches);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_reaches_get(ReachesHandle reaches, UIntPtr place);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_reaches_lamp(ReachesHandle reaches, UIntPtr place);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_reaches_mark(ReachesHandle reaches, ushort card);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_holds_new(
            RulesHandle rules, in Position position, byte[] aim, out HoldsHandle holds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr soroi_holds_get(HoldsHandle holds, UIntPtr place);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_new(RulesHandle rules, ulong seed, out DealerHandle dealer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_set_bias(DealerHandle dealer, IntPtr bias);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_misses(DealerHandle dealer, out ulong misses);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_set_misses(DealerHandle dealer, ulong misses);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_shuffle(DealerHandle dealer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_remaining(DealerHandle dealer, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_deal(
            DealerHandle dealer, [Out] Card[] cards, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_draw(
            DealerHandle dealer, ref Card keep, UIntPtr keepCount, [Out] Card[] cards, UIntPtr capacity,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_draw_to_aim(
            DealerHandle dealer, ref Card keep, UIntPtr kept, byte[] aim, [Out] Card[] cards, UIntPtr room,
            out UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_remove(DealerHandle dealer, ref Card cards, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int soroi_dealer_put_back(DealerHandle dealer, ref Card cards, UIntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_rules_free(IntPtr rules);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_bias_free(IntPtr bias);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_dealer_free(IntPtr dealer);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_showdown_free(IntPtr showdown);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_reaches_free(IntPtr reaches);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_holds_free(IntPtr holds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void soroi_answer_free(IntPtr answer);
    }
}
