using System.Runtime.CompilerServices;

namespace Soroi.Tests;

/// <summary>Each public method is a test. They use no framework, so that they need no package.</summary>
static class Checks
{
    static readonly Rules Standard = Rules.Preset("standard");

    public static void JudgingOrdersHands()
    {
        Score wheel = Standard.Judge(Standard.Parse("Ah 2c 3d 4s 5h"));
        Equal(("straight", "ストレート"), (wheel.Kind.Id, wheel.Kind.NameJa));
        Equal(true, wheel < Standard.Judge(Standard.Parse("2d 3c 4d 5s 6h")));
        Equal(wheel, Standard.Judge(Standard.Parse("スペードのA ♠2 ♦3 ♣4 ♥5")));
        Equal(new Card(12, 3), Standard.Parse("As")[0]);
        Equal((12, 3, null), (new Card(12, 3).Rank, new Card(12, 3).Suit, Card.Joker.Rank));
    }

    public static void AFrameMakesNoGarbage()
    {
        Card[] hand = Standard.Parse("2h 6h 9h Kh 4c");
        Hints hints = Standard.Reach(hand);
        Card heart = Standard.Parse("Ah")[0];
        bool Frame() => Standard.Judge(hand) > Standard.Judge(hand.AsSpan(1, 2))
            && hints.Mark(heart) == hints.Lamps[0] && Standard.Name(heart) == "Ah";
        Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (var frame = 0; frame < 1000; frame++) Equal(true, Frame());
        Equal(before, GC.GetAllocatedBytesForCurrentThread());
    }

    public static void AShowdownSplitsAndShowsWilds()
    {
        using var rules = Rules.FromJson("""{"rules": "holdem", "jokers": 1}""");
        Showdown split = rules.Showdown([rules.Parse("Qc 5h"), rules.Parse("5d Jd")], rules.Parse("9c Kh Kd 9s Ah"));
        Equal("0 1", string.Join(" ", split.Winners));
        Showdown wild = rules.Showdown([rules.Parse("2c 2d"), rules.Parse("As Joker")], rules.Parse("Ks Qs Js"));
        Equal((1, "royal-flush"), (wild.Winners.Single(), wild.Players[1].Score.Kind.Id));
        Equal((Card.Joker, "Ts"), (wild.Players[1].Cards[4], rules.Name(wild.Players[1].PlaysAs[4])));
        Equal(true, wild.ReasonJa.Contains("ロイヤル"));
    }

    public static void ReachLightsLampsAndMarksOuts()
    {
        Hints hints = Standard.Reach(Standard.Parse("2h 6h 9h Kh 4c"), dead: Standard.Parse("Ah"));
        Reach flush = hints.Reaches[0];
        Equal(("flush", 1, 8, 8.0 / 46), (flush.Kind.Id, flush.Need, flush.Outs.Length, flush.Probability));
        Equal(("2h 6h 9h Kh", "2h 6h 9h Kh"), (Show(flush.Keep), Show(flush.Using)));
        Equal("flush straight pair", string.Join(" ", hints.Lamps.Select(lamp => lamp.Id)));
        var marks = Standard.Parse("3h 3c Kc Qc").Select(card => hints.Mark(card)?.Id ?? "none");
        Equal("flush straight pair none", string.Join(" ", marks));
    }

    public static void TheBestHoldFollowsPaysOrAnAim()
    {
        using var rules = Rules.Preset("jacks-or-better");
        Card[] hand = rules.Parse("Ts Js Qs Ks Kd");
        Equal(("Ts Js Qs Ks", 800.0), (Show(rules.BestHold(hand).Keep), rules.Kinds[0].Pay));
        Hold trips = rules.BestHold(hand, aim: "three-of-a-kind");
        Equal(("Ks Kd", "Ts Js Qs"), (Show(trips.Keep), Show(trips.Discard)));
        Equal(32, rules.Holds(hand).Count);
    }

    public static void ADealerOutlivesItsRulesAndKeepsCount()
    {
        var rules = Rules.Preset("standard");
        using var dealer = new Dealer(rules, 1);
        rules.Dispose();
        Card[] hand = dealer.Deal();
        Equal((3, 44), (dealer.Draw(hand.AsSpan(0, 2)).Length, dealer.Remaining));
        dealer.PutBack(hand);
        dealer.Remove(hand.AsSpan(1));
        Equal(45, dealer.Remaining);
        dealer.Shuffle();
        Equal(52, dealer.Remaining);
        Throws<ObjectDisposedException>(() => rules.Judge(hand), "");
    }

    public static void BadInputNamesItsCause()
    {
        using var dealer = new Dealer(Standard, 1);
        Throws<SoroiException>(() => Standard.Parse("As Zq"), "`Zq`");
        Throws<SoroiException>(() => Standard.Parse("As\0Ks"), "NUL");
        Throws<SoroiException>(() => Standard.Judge([]), "no cards");
        Throws<SoroiException>(() => Standard.Judge([Card.Joker]), "not in this deck");
        Throws<SoroiException>(() => Standard.Name(new Card(20, 0)), "Card(20, 0)");
        Throws<SoroiException>(() => _ = new Card(0, 16), "suit 16");
        Throws<SoroiException>(() => dealer.Luck = double.NaN, "luck");
        Equal(0, dealer.Luck);
        var error = Throws<SoroiException>(() => Rules.FromToml("format = 1\n[deck]\nsuits = 99"), "line 3");
        Equal(ErrorKind.BadRules, error.Kind);
    }

    static string Show(Card[] cards) => string.Join(" ", cards.Select(Standard.Name));

    static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
            throw new InvalidOperationException($"line {line}: expected {expected}, but got {actual}");
    }

    static T Throws<T>(Action action, string words) where T : Exception
    {
        try { action(); }
        catch (T error) when (error.Message.Contains(words)) { return error; }
        throw new InvalidOperationException($"expected an error that says {words}");
    }
}
