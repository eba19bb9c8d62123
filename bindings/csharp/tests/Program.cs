// With no arguments, runs the checks. With RULES SEED LUCK COUNT, answers the parity test in bindings/tests.
using System.Globalization;
using System.Reflection;
using Soroi;
using Soroi.Tests;

if (args is [var json, var seed, var luck, var count])
{
    var plain = CultureInfo.InvariantCulture;
    using var rules = Rules.FromJson(json);
    using var dealer = new Dealer(rules, ulong.Parse(seed, plain)) { Luck = double.Parse(luck, plain) };
    Console.WriteLine(rules.Call("odds"));
    for (var left = int.Parse(count, plain); left > 0; left--)
    {
        dealer.Shuffle();
        Card[] hand = dealer.Deal();
        Console.WriteLine($"{rules.Judge(hand).Kind.Id} {string.Join(" ", hand.Select(rules.Name))}");
    }
    return;
}

foreach (var check in typeof(Checks).GetMethods(BindingFlags.Public | BindingFlags.Static))
{
    check.CreateDelegate<Action>()();
    Console.WriteLine($"ok {check.Name}");
}
