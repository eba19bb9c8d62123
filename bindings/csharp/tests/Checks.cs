using System;
using System.Linq;
using static Soroi.Tests.Expect;

namespace Soroi.Tests
{
    /// <summary>Each public method is a test. They use no framework, and are C# 7.3 so that Mono runs them.</summary>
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
            Equal<(int?, int?, int?)>((12, 3, null), (new Card(12, 3).Rank, new Card(12, 3).Suit, Card.Joker.Rank));
        }

        public static void AFrameMakesNoGarbage()
        {
            Card[] hand = Standard.Parse("2h 6h 9h Kh 4c"), lower = Standard.Parse("6h 9h");
            Hints hints = Standard.Reach(hand);
            Card heart = Standard.Parse("Ah")[0];
            bool Frame() => Standard.Judge(hand) > Standard.Judge(lower)
                && hints.Mark(heart) == hints.Lamps[0] && Standard.Name(heart) == "Ah";
            Frame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < 1000; frame++) Equal(true, Frame());
            Equal(before, GC.GetAllocatedBytesForCurrentThread());
        }

        public static void APlayIsScoredWithoutGarbage()
        {
            Rules rules = Rules.FromJson("{\"rules\": \"balatro\", \"bonus\": \"joker\"}");
            MarkedCard[] hand = rules.ParseMarked("2c Kh.glass Kd.mult 9s.steel");
            Play play = rules.Play(hand, 3);
            Equal(("one-pair", 660.0, false, true), (play.Kind.Id, play.Points, play.Scores(0), play.Scores(1)));
            Equal(true, rules.Play(hand, 4).Points == 480);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < 1000; frame++) Equal(true, rules.Play(hand, 3).Points == 660);
            Equal(before, GC.GetAllocatedBytesForCurrentThread());
            Throws<SoroiException>(() => rules.Play(hand, 5), "5 cards");
            Throws<SoroiException>(() => Standard.Play(Standard.ParseMarked("As"), 1), "chips");
            Equal(true, rules.Call("points-round", "{\"seed\": 7}").Contains("\"plays_left\":4"));
        }

        public static void AShowdownSplitsAndShowsWilds()
        {
            var rules = Rules.FromJson(@"{""rules"": ""holdem"", ""jokers"": 1}");
            Showdown split = rules.Showdown(Hands(rules, "Qc 5h", "5d Jd"), rules.Parse("9c Kh Kd 9s Ah"));
            Equal("0 1", string.Join(" ", split.Winners));
            Showdown wild = rules.Showdown(Hands(rules, "2c 2d", "As Joker"), rules.Parse("Ks Qs Js"));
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
            var rules = Rules.Preset("jacks-or-better");
            Card[] hand = rules.Parse("Ts Js Qs Ks Kd");
            Equal(("Ts Js Qs Ks", 800.0), (Show(rules.BestHold(hand).Keep), rules.Kinds[0].Pay));
            Hold trips = rules.BestHold(hand, aim: "three-of-a-kind");
            Equal(("Ks Kd", "Ts Js Qs"), (Show(trips.Keep), Show(trips.Discard)));
            Equal((32, 1, 3), (rules.Holds(hand).Count, rules.Draws, Rules.Preset("badugi").Draws));
        }

        public static void TheBestHoldForAPotExpectsTheRivalToDraw()
        {
            var rules = Rules.Preset("triple-draw");
            Card[] hand = rules.Parse("Jc 7d 4h 3s 2c");
            var (first, last) = (rules.BestHold(hand), rules.BestHold(hand, drawsMade: 2));
            Equal(("Jc", true), (Show(first.Discard), last.High < first.Low));
            Equal(true, rules.BestHold(hand, players: 3).High < first.Low);
        }

        public static void AWholeTableSharesARoyalOnTheBoard()
        {
            const string request = "{\"players\": 6, \"board\": \"As Ks Qs Js Ts\", \"trials\": 20}";
            string table = Rules.Preset("holdem").Call("table", request);
            Equal((true, true), (table.Contains("\"players\":6,"), table.Contains("\"split\":1.0,")));
        }

        public static void ADealerOutlivesItsRulesAndKeepsCount()
        {
            var rules = Rules.Preset("standard");
            var dealer = new Dealer(rules, 1);
            rules.Dispose();
            Card[] hand = dealer.Deal();
            Equal((3, 44), (dealer.Draw(hand.Take(2).ToArray()).Length, dealer.Remaining));
            dealer.PutBack(hand);
            dealer.Remove(hand.Skip(1).ToArray());
            Equal(45, dealer.Remaining);
            dealer.Shuffle();
            Equal(52, dealer.Remaining);
            Throws<ObjectDisposedException>(() => rules.Judge(hand), "");
        }

#if NETCOREAPP
        public static void SpansServeAsArraysDo()
        {
            var dealer = new Dealer(Standard, 1);
            Card[] hand = dealer.Deal();
            Equal(Standard.Judge(new[] { hand[1], hand[2] }), Standard.Judge(hand.AsSpan(1, 2)));
            Equal(3, dealer.Draw(hand.AsSpan(0, 2)).Length);
            dealer.PutBack(hand.AsSpan(2));
            dealer.Remove(hand.AsSpan(4));
            Equal(46, dealer.Remaining);
        }
#endif

        public static void ASplitPotHasALowHalf()
        {
            var rules = Rules.Preset("omaha-hi-lo");
            var hands = Hands(rules, "As 2s Kd Kc", "Ah 2h Qd Jc", "Ts Th Qs Qh");
            Showdown pot = rules.Showdown(hands, rules.Parse("3c 4d 8s Kh 9d"));
            Equal((0, "0 1"), (pot.Winners.Single(), string.Join(" ", pot.LowWinners)));
            Equal((0.75, 0.25, 0.0), (pot.Players[0].Share, pot.Players[1].Share, pot.Players[2].Share));
            Equal(("eight-low", true), (pot.Players[1].Low.Score.Kind.Id, pot.Players[2].Low == null));
            Equal(pot.Players[1].Low.Score, rules.LowHalf.Judge(rules.Parse("Ah 2h Qd Jc 3c 4d 8s Kh 9d")));
            Equal(null, Standard.LowHalf);
        }

        public static void ABiasServesDealsAndHintsUntilItIsTakenAway()
        {
            var dealer = new Dealer(Standard, 1) { Bias = Standard.Rates(("フラッシュ", 1)) };
            Equal("flush", Standard.Judge(dealer.Deal()).Kind.Id);
            Equal(1, Standard.Reach(Standard.Parse("2h 6h 9h Kh 4c"), bias: dealer.Bias).Reaches[0].Probability);
            Equal("full-house", Standard.Judge(dealer.Deal("full-house")).Kind.Id);
            var fair = new Dealer(Standard, 1) { Bias = dealer.Bias };
            fair.Bias = null;
            Equal(string.Join(" ", new Dealer(Standard, 1).Deal()), string.Join(" ", fair.Deal()));
            dealer.Bias.Dispose();
            Throws<ObjectDisposedException>(() => fair.Bias = dealer.Bias, "");
            Throws<SoroiException>(() => Standard.Rates(("flush", 0.7), ("straight", 0.7)), "more than 100%");
        }

        public static void PityComesWhenTheCountIsUp()
        {
            var dealer = new Dealer(Standard, 1) { Bias = Standard.Pity("royal-flush", 10), Misses = 8 };
            dealer.Deal();
            Equal(9UL, dealer.Misses);
            Equal("royal-flush", Standard.Judge(dealer.Deal()).Kind.Id);
            Equal(0UL, dealer.Misses);
            Throws<SoroiException>(() => Standard.Pity("five-of-a-kind", 10), "pity");
            var session = Standard.Call("session", "{\"draws\": 0, \"aim\": \"flush\", \"pity\": \"flush=10\"}");
            Equal(true, session.IndexOf("\"drought_95\":9,", StringComparison.Ordinal) > 0);
            var card = Standard.Call("strategy", "{\"ranks\": 5, \"pay\": \"straight=4\", \"lines\": 3}");
            Equal(true, card.IndexOf("discard everything", StringComparison.Ordinal) > 0);
        }

        public static void BadInputNamesItsCause()
        {
            var dealer = new Dealer(Standard, 1);
            Throws<SoroiException>(() => Standard.Parse("As Zq"), "`Zq`");
            Throws<SoroiException>(() => Standard.Parse("As\0Ks"), "NUL");
            Throws<SoroiException>(() => Standard.Judge(Array.Empty<Card>()), "no cards");
            Throws<SoroiException>(() => Standard.Judge(new[] { Card.Joker }), "not in this deck");
            Throws<SoroiException>(() => Standard.Name(new Card(20, 0)), "Card(20, 0)");
            Throws<SoroiException>(() => _ = new Card(0, 16), "suit 16");
            Throws<SoroiException>(() => dealer.Bias = Bias.Luck(double.NaN), "luck");
            var error = Throws<SoroiException>(() => Rules.FromToml("format = 1\n[deck]\nsuits = 99"), "line 3");
            Equal(ErrorKind.BadRules, error.Kind);
        }

        static Card[][] Hands(Rules rules, params string[] hands) => Array.ConvertAll(hands, rules.Parse);
        static string Show(Card[] cards) => string.Join(" ", cards.Select(Standard.Name));
    }
}
