// Answers the parity test in bindings/tests. Its arguments are RULES SEED LUCK COUNT.
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "soroi.h"

#define OK(call) assert((call) == SOROI_STATUS_OK)

int main(int argc, char **argv) {
    SoroiRules *rules;
    SoroiDealer *dealer;
    char *odds;
    assert(argc == 5);
    OK(soroi_rules_from_json(argv[1], &rules));
    OK(soroi_dealer_new(rules, strtoull(argv[2], NULL, 10), &dealer));
    OK(soroi_dealer_set_luck(dealer, atof(argv[3])));
    OK(soroi_call("odds", argv[1], &odds));
    puts(odds);
    for (int left = atoi(argv[4]); left > 0; left--) {
        SoroiCard hand[52];
        SoroiScore score;
        size_t count;
        OK(soroi_dealer_shuffle(dealer));
        OK(soroi_dealer_deal(dealer, hand, 52, &count));
        OK(soroi_judge(rules, hand, count, &score));
        printf("%s", soroi_rules_kind(rules, score.kind)->id);
        for (size_t i = 0; i < count; i++) printf(" %s", soroi_card_name(rules, hand[i]));
        printf("\n");
    }
    soroi_answer_free(odds);
    soroi_dealer_free(dealer);
    soroi_rules_free(rules);
    return 0;
}
