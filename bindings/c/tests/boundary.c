// The library as C sees it: bad arguments, ownership, and the layout of what it lends. Run it under valgrind.
#undef NDEBUG
#include <assert.h>
#include <math.h>
#include <string.h>

#include "soroi.h"

#define OK(call) assert((call) == SOROI_STATUS_OK)
#define SAYS(words) assert(strstr(soroi_last_error(), words))
#define REFUSED(call, words) do { assert((call) == SOROI_STATUS_BAD_INPUT); SAYS(words); } while (0)
#define MISSING(call, words) do { assert(!(call)); SAYS(words); } while (0)

static const SoroiCards NONE = {NULL, 0};

static SoroiCards parse(const SoroiRules *rules, const char *text, SoroiCard cards[8]) {
    size_t count;
    OK(soroi_parse_cards(rules, text, cards, 8, &count));
    return (SoroiCards){cards, count};
}

static void null_is_an_error(SoroiRules *rules) {
    SoroiCard cards[5] = {0, 1, 2, 3, 16};
    SoroiPosition position = {.held = {cards, 5}};
    SoroiRules *other;
    SoroiDealer *dealer;
    SoroiReaches *reaches;
    SoroiHolds *holds;
    SoroiShowdown *showdown;
    SoroiScore score;
    size_t count;
    char *answer;
    REFUSED(soroi_rules_preset(NULL, &other), "`name` is NULL");
    REFUSED(soroi_rules_from_toml(NULL, &other), "`toml` is NULL");
    REFUSED(soroi_rules_from_json("{}", NULL), "`rules` is NULL");
    REFUSED(soroi_call(NULL, "{}", &answer), "`command` is NULL");
    REFUSED(soroi_call("odds", NULL, &answer), "`request` is NULL");
    REFUSED(soroi_call("odds", "{}", NULL), "`answer` is NULL");
    REFUSED(soroi_rules_call(NULL, "odds", "{}", &answer), "`rules` is NULL");
    REFUSED(soroi_parse_cards(rules, "As", NULL, 5, &count), "`cards` is NULL");
    REFUSED(soroi_judge(NULL, cards, 5, &score), "`rules` is NULL");
    REFUSED(soroi_judge(rules, NULL, 5, &score), "`cards` is NULL");
    REFUSED(soroi_judge(rules, cards, 5, NULL), "`score` is NULL");
    REFUSED(soroi_play(rules, NULL, 5, NULL, 0, NULL), "`played` is NULL");
    REFUSED(soroi_showdown_new(rules, NULL, 2, NONE, &showdown), "`hands` is NULL");
    REFUSED(soroi_reaches_new(rules, NULL, &reaches), "`position` is NULL");
    REFUSED(soroi_holds_new(rules, &position, NULL, &holds), "`aim` is NULL");
    REFUSED(soroi_dealer_new(NULL, 1, &dealer), "`rules` is NULL");
    REFUSED(soroi_dealer_deal(NULL, cards, 5, &count), "`dealer` is NULL");
    MISSING(soroi_rules_info(NULL), "`rules` is NULL");
    MISSING(soroi_reaches_mark(NULL, 0), "`reaches` is NULL");
    MISSING(soroi_holds_get(NULL, 0), "`holds` is NULL");
    MISSING(soroi_showdown_player(NULL, 0), "`showdown` is NULL");
    MISSING(soroi_card_name(NULL, 0), "`rules` is NULL");

    assert(!other && !dealer && !reaches && !holds && !showdown && !answer);
    soroi_rules_free(other);
    soroi_dealer_free(dealer);
    soroi_reaches_free(reaches);
    soroi_holds_free(holds);
    soroi_showdown_free(showdown);
    soroi_answer_free(answer);
}

static void bad_input_names_its_cause(SoroiRules *rules) {
    SoroiCard cards[5] = {0, 0, 700, 16 * 20, 4};
    SoroiScore score;
    SoroiRules *other;
    size_t count;
    char *answer;
    REFUSED(soroi_judge(rules, cards, 2, &score), "used twice");
    REFUSED(soroi_judge(rules, cards + 2, 1, &score), "700, which is no card");
    REFUSED(soroi_judge(rules, cards + 3, 1, &score), "not in this deck");
    REFUSED(soroi_judge(rules, cards + 4, 1, &score), "not in this deck");
    REFUSED(soroi_judge(rules, cards, (size_t)-1, &score), "the limit is");
    REFUSED(soroi_parse_cards(rules, "As \x83\x58", cards, 5, &count), "not UTF-8, from byte 3");
    REFUSED(soroi_parse_cards(rules, "As Ks Qs", cards, 2, &count), "room for 2, but needs 3");
    REFUSED(soroi_call("ods", "{}", &answer), "odds");
    REFUSED(soroi_call("odds", "{", &answer), "not JSON");
    assert(soroi_rules_from_toml("format = 1\n[deck]\nsuits = 99", &other) == SOROI_STATUS_BAD_RULES);
    SAYS("line 3");
    assert(!soroi_card_name(rules, 16 * 20));
}

static void results_outlive_their_rules(void) {
    SoroiRules *rules;
    SoroiShowdown *showdown;
    SoroiReaches *reaches;
    SoroiCard first[8], second[8];
    OK(soroi_rules_from_json("{\"jokers\": 1}", &rules));
    SoroiCards hands[] = {parse(rules, "2h 6h 9h Kh 4c", first), parse(rules, "As Ks Qs Js Joker", second)};
    OK(soroi_showdown_new(rules, hands, 2, NONE, &showdown));
    OK(soroi_reaches_new(rules, &(SoroiPosition){.held = hands[0]}, &reaches));
    const SoroiPlayer *loser = soroi_showdown_player(showdown, 0), *winner = soroi_showdown_player(showdown, 1);
    assert(!strcmp(soroi_rules_kind(rules, winner->score.kind)->id, "royal-flush"));
    assert(!strcmp(soroi_card_name(rules, winner->plays_as.cards[4]), "Ts"));
    soroi_rules_free(rules);

    assert(winner->wins && !loser->wins && winner->cards.cards[4] == SOROI_JOKER);
    assert(soroi_compare(loser->score, winner->score) == -1 && soroi_compare(loser->score, loser->score) == 0);
    assert(strstr(soroi_showdown_info(showdown)->reason_ja, "ロイヤル"));
    // Nine hearts and the joker, among 48 unseen cards.
    const SoroiReach *flush = soroi_reaches_get(reaches, 0);
    assert(flush->need == 1 && flush->outs.count == 10 && fabs(flush->probability - 10.0 / 48) < 1e-12);
    assert(!strcmp(soroi_reaches_mark(reaches, SOROI_JOKER)->id, "flush"));
    soroi_showdown_free(showdown);
    soroi_reaches_free(reaches);
}

static void a_failed_deal_takes_no_cards(SoroiRules *rules) {
    SoroiDealer *dealer;
    SoroiCard cards[5];
    size_t count, left;
    OK(soroi_dealer_new(rules, 1, &dealer));
    REFUSED(soroi_dealer_deal(dealer, cards, 4, &count), "room for 4");
    OK(soroi_dealer_deal(dealer, cards, 5, &count));
    REFUSED(soroi_dealer_remove(dealer, cards, 1), "not in the stock");
    OK(soroi_dealer_put_back(dealer, cards, 2));
    OK(soroi_dealer_remaining(dealer, &left));
    assert(count == 5 && left == 49);
    soroi_dealer_free(dealer);
}

static void a_split_pot_has_two_ladders(SoroiRules *standard) {
    SoroiRules *rules, *low;
    SoroiShowdown *showdown;
    SoroiCard cards[4][8];
    OK(soroi_rules_low_half(standard, &low));
    assert(!low);
    OK(soroi_rules_preset("omaha-hi-lo", &rules));
    OK(soroi_rules_low_half(rules, &low));
    SoroiCards hands[] = {
        parse(rules, "As 2s Kd Kc", cards[0]), parse(rules, "Ah 2h Qd Jc", cards[1]),
        parse(rules, "Ts Th Qs Qh", cards[2]),
    };
    OK(soroi_showdown_new(rules, hands, 3, parse(rules, "3c 4d 8s Kh 9d", cards[3]), &showdown));
    soroi_rules_free(rules);
    const SoroiPlayer *quartered = soroi_showdown_low(showdown, 1);
    assert(!strcmp(soroi_rules_kind(low, quartered->score.kind)->id, "eight-low"));
    assert(quartered->wins && !soroi_showdown_player(showdown, 1)->wins && quartered->share == 0.25);
    assert(soroi_showdown_player(showdown, 0)->share == 0.75 && !soroi_showdown_low(showdown, 2));
    soroi_showdown_free(showdown);
    soroi_rules_free(low);
}

static void rates_tilt_hints_and_outlive_their_handle(SoroiRules *rules) {
    SoroiBias *rates;
    SoroiReaches *reaches;
    SoroiDealer *dealer;
    SoroiCard cards[8];
    SoroiScore score;
    size_t count;
    REFUSED(soroi_bias_luck(NAN, &rates), "luck");
    REFUSED(soroi_bias_rates(rules, &(SoroiRate){NULL, 0.1}, 1, &rates), "`kind` is NULL");
    REFUSED(soroi_bias_rates(rules, &(SoroiRate){"flush", NAN}, 1, &rates), "from 0% to 100%");
    OK(soroi_bias_rates(rules, &(SoroiRate){"flush", 1}, 1, &rates));
    SoroiPosition position = {.held = parse(rules, "2h 6h 9h Kh 4c", cards), .bias = rates};
    OK(soroi_reaches_new(rules, &position, &reaches));
    assert(soroi_reaches_get(reaches, 0)->probability == 1);
    soroi_reaches_free(reaches);

    OK(soroi_dealer_new(rules, 1, &dealer));
    OK(soroi_dealer_set_bias(dealer, rates));
    soroi_bias_free(rates);
    OK(soroi_dealer_deal(dealer, cards, 8, &count));
    OK(soroi_judge(rules, cards, count, &score));
    assert(!strcmp(soroi_rules_kind(rules, score.kind)->id, "flush"));
    REFUSED(soroi_dealer_draw_to_aim(dealer, NULL, 0, NULL, cards, 8, &count), "`aim` is NULL");
    REFUSED(soroi_dealer_draw_to_aim(dealer, cards, 5, "full-house", cards, 8, &count), "meets the aim");
    soroi_dealer_free(dealer);
}

static void pity_comes_when_the_count_is_up(SoroiRules *rules) {
    SoroiBias *pity;
    SoroiDealer *dealer;
    SoroiCard cards[8];
    SoroiScore score;
    size_t count;
    uint64_t misses;
    char *answer;
    REFUSED(soroi_bias_pity(rules, "royal-flush", 0, &pity), "pity");
    OK(soroi_bias_pity(rules, "royal-flush", 10, &pity));
    OK(soroi_dealer_new(rules, 1, &dealer));
    OK(soroi_dealer_set_bias(dealer, pity));
    soroi_bias_free(pity);
    OK(soroi_dealer_set_misses(dealer, 8));
    OK(soroi_dealer_deal(dealer, cards, 8, &count));
    OK(soroi_dealer_misses(dealer, &misses));
    assert(misses == 9);
    OK(soroi_dealer_deal(dealer, cards, 8, &count));
    OK(soroi_judge(rules, cards, count, &score));
    assert(!strcmp(soroi_rules_kind(rules, score.kind)->id, "royal-flush"));
    soroi_dealer_free(dealer);

    OK(soroi_call("session", "{\"draws\": 0, \"aim\": \"flush\", \"pity\": \"flush=10\", \"threads\": 1}", &answer));
    assert(strstr(answer, "\"drought_95\":9,"));
    soroi_answer_free(answer);
    OK(soroi_call("strategy",
        "{\"rules\": \"three-card\", \"draws\": 1, \"ranks\": 5, \"pay\": \"flush=9\", \"cards\": \"Ah Th Kc\"}", &answer));
    assert(strstr(answer, "\"keep\":[\"Ah\",\"Th\"],\"grade\""));
    soroi_answer_free(answer);
}

static void a_whole_table_shares_a_royal_on_the_board(void) {
    char *table;
    OK(soroi_call("table",
        "{\"rules\": \"holdem\", \"players\": 6, \"board\": \"As Ks Qs Js Ts\", \"trials\": 20, \"threads\": 1}", &table));
    assert(strstr(table, "\"players\":6,") && strstr(table, "\"split\":1.0,"));
    soroi_answer_free(table);
}

static double best_share(const SoroiRules *rules, SoroiPosition position) {
    SoroiHolds *holds;
    OK(soroi_holds_new(rules, &position, "", &holds));
    double share = soroi_holds_get(holds, 0)->value;
    soroi_holds_free(holds);
    return share;
}

static void a_share_falls_with_fewer_draws_and_more_rivals(void) {
    SoroiRules *rules;
    SoroiCard cards[8];
    OK(soroi_rules_from_json("{\"ranks\": \"J-A\", \"deal\": 2, \"score\": 2, \"draws\": 2}", &rules));
    SoroiCards held = parse(rules, "Ah Jc", cards);
    double share = best_share(rules, (SoroiPosition){.held = held});
    assert(best_share(rules, (SoroiPosition){.held = held, .players = 2}) == share);
    assert(best_share(rules, (SoroiPosition){.held = held, .players = 3}) < share - 0.05);
    assert(best_share(rules, (SoroiPosition){.held = held, .draws_made = 1}) < share - 0.05);
    soroi_rules_free(rules);
}

int main(void) {
    SoroiRules *rules;
    assert(!*soroi_last_error() && strchr(soroi_version(), '.'));
    OK(soroi_rules_preset("standard", &rules));
    null_is_an_error(rules);
    bad_input_names_its_cause(rules);
    results_outlive_their_rules();
    a_failed_deal_takes_no_cards(rules);
    a_split_pot_has_two_ladders(rules);
    rates_tilt_hints_and_outlive_their_handle(rules);
    pity_comes_when_the_count_is_up(rules);
    a_whole_table_shares_a_royal_on_the_board();
    a_share_falls_with_fewer_draws_and_more_rivals();
    soroi_rules_free(rules);
    return 0;
}
