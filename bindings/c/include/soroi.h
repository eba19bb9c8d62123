// Soroi: poker for any deck. Generated from the Rust source by bindings/generate; do not edit.
//
// Errors. A call returns a SoroiStatus or, if it only looks something up, a pointer that is NULL when there is no
// such item. After a failure, soroi_last_error() says why. A NULL argument, text that is not UTF-8 and a card that
// the deck lacks are all errors. A bias may be NULL, and so may an array whose count is 0.
//
// Ownership. What a call gives through a `T **` is yours: release it once, with soroi_T_free. It is NULL after a
// failure, and freeing NULL does nothing. A `const` pointer is borrowed from the handle that it came from, and
// lasts until that is freed. No handle depends on another, and no call keeps your arguments.
//
// Your part. A pointer that is not NULL must be valid: a handle not yet freed, text that ends in a NUL, an array as
// long as its count. Any number of threads may share a `const` handle; a dealer serves one thread at a time.
//
// A later release may add statuses, and fields at the end of the structs that it lends.

#ifndef SOROI_H
#define SOROI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a call ended.
typedef enum SoroiStatus {
    // It worked.
    SOROI_STATUS_OK = 0,
    // An argument, field, card, range or number is wrong.
    SOROI_STATUS_BAD_INPUT = 1,
    // The rules are wrong.
    SOROI_STATUS_BAD_RULES = 2,
    // An exact answer would take too much time or memory.
    SOROI_STATUS_OVER_BUDGET = 3,
    // The question has no exact answer under these rules.
    SOROI_STATUS_UNSUPPORTED = 4,
    // Soroi has a bug.
    SOROI_STATUS_INTERNAL = 5,
} SoroiStatus;

// How a dealer departs from fair, for dealing and for the hints that must agree with it. Wherever one is taken, NULL
// stands for the rules' own: their `[dealer]` table, or else a fair deal.
typedef struct SoroiBias SoroiBias;

// A seeded stock that deals and draws, fairly or with a bias. Cards dealt stay out until it is shuffled.
typedef struct SoroiDealer SoroiDealer;

// Every way to hold a hand, ranked.
typedef struct SoroiHolds SoroiHolds;

// What a hand is close to.
typedef struct SoroiReaches SoroiReaches;

// A deck, a deal and a ladder of hand kinds.
typedef struct SoroiRules SoroiRules;

// Hands compared.
typedef struct SoroiShowdown SoroiShowdown;

// How often one kind is to come.
typedef struct SoroiRate {
    // The kind's id or name.
    const char *kind;
    // The chance that a deal scores as it, from 0 to 1.
    double rate;
} SoroiRate;

// A card: 16 * rank + suit, where each is a place in the deck's list, from 0 for the lowest; or SOROI_JOKER.
// Odd cards, such as "9_" and "Blank", are above SOROI_JOKER; soroi_parse_cards gives their numbers.
typedef uint16_t SoroiCard;

// A list of cards.
typedef struct SoroiCards {
    // The first card.
    const SoroiCard *cards;
    // How many there are.
    size_t count;
} SoroiCards;

// What a player knows before the draw. Fields left at zero mean no board, no dead cards, the rules' own dealer,
// the first draw and two players.
typedef struct SoroiPosition {
    // The cards held.
    struct SoroiCards held;
    // The shared cards dealt so far.
    struct SoroiCards board;
    // The cards that are out of the deck.
    struct SoroiCards dead;
    // How the dealer departs from fair, or NULL for the rules' own way.
    const struct SoroiBias *bias;
    // How many of the rules' draws the player has made already. Rivals still make them all.
    size_t draws_made;
    // How many play for the pot, this player included; 0 is two.
    size_t players;
} SoroiPosition;

// One choice of cards to keep.
typedef struct SoroiHold {
    // The cards kept, in the order that they were given.
    struct SoroiCards keep;
    // The cards thrown away.
    struct SoroiCards discard;
    // The chance of the aim; without one, the expected pay; without pays, the share of the pot against rivals who
    // draw well, both halves of a split pot counted.
    // Where the rules have several draws, it is that of play through them all.
    double value;
    // Whether `value` is exactly that of best play. If not, it is the mean of games that a good strategy played from
    // seed 0, and best play can only do better.
    bool exact;
    // The low end of a 95% interval for a sampled value. For an exact one, it is the value.
    double low;
    // The high end.
    double high;
} SoroiHold;

// What a hand scores. Scores compare only under the same rules.
typedef struct SoroiScore {
    // The upper half of the strength, which is 0 when at most eight cards count.
    uint64_t strength_high;
    // The lower half of the strength. The higher strength wins.
    uint64_t strength_low;
    // The place of the hand's kind on the ladder.
    size_t kind;
} SoroiScore;

// A card with any marks, such as "Kh.glass.red".
typedef struct SoroiMarkedCard {
    // The card.
    SoroiCard card;
    // A bit for each of its marks, or 0. soroi_parse_marked_cards gives the bits.
    uint32_t marks;
} SoroiMarkedCard;

// What a play scores, with its cards in their best order.
typedef struct SoroiPlay {
    // The chips at the end.
    double chips;
    // The multiplier at the end.
    double mult;
    // Their product, rounded down.
    double points;
    // The place of the play's kind on the ladder.
    size_t kind;
    // A bit for each played card that scores, from the lowest for the first.
    uint32_t scored;
} SoroiPlay;

// A kind above the one scored that needs only one or two more cards.
typedef struct SoroiReach {
    // The kind's place on the ladder.
    size_t kind;
    // The fewest unseen cards that would make it: 1 or 2.
    size_t need;
    // The held cards that serve in some nearest way to make it.
    struct SoroiCards serving;
    // The unseen cards that lower the need. Copies are listed once.
    struct SoroiCards outs;
    // The best hold for it.
    struct SoroiCards keep;
    // The chance that one draw to that hold contains it, under the position's bias.
    double probability;
} SoroiReach;

// A hint to light.
typedef struct SoroiLamp {
    // "straight-flush", "flush", "straight", "bigger-group", "second-group", "pair", or another kind's id.
    const char *id;
    // The held cards that serve its reaches.
    struct SoroiCards serving;
    // The outs of its reaches.
    struct SoroiCards outs;
} SoroiLamp;

// The sizes of a game.
typedef struct SoroiRulesInfo {
    // Every card of the deck, copies and jokers included, from the lowest.
    struct SoroiCards deck;
    // The cards that a player has in the end, the board included.
    size_t deal;
    // The cards that count.
    size_t score;
    // How many of the cards dealt are shared.
    size_t board;
    // The most cards that a player may exchange at the first draw.
    size_t max_discards;
    // The kinds on the ladder, high card included.
    size_t kinds;
    // How many times a player may exchange cards.
    size_t draws;
} SoroiRulesInfo;

// A hand kind, such as a flush.
typedef struct SoroiKind {
    // The id that rules files use, such as "full-house".
    const char *id;
    // The name for people.
    const char *name;
    // The name in Japanese, or `name` if it has none.
    const char *name_ja;
    // What it pays for a stake of one; 0 if the rules do not say.
    double pay;
} SoroiKind;

// How a showdown was decided.
typedef struct SoroiShowdownInfo {
    // One sentence on why the best hand won, or why the best hands tied.
    const char *reason;
    // The same in Japanese.
    const char *reason_ja;
} SoroiShowdownInfo;

// One player's best hand.
typedef struct SoroiPlayer {
    // What it scores.
    struct SoroiScore score;
    // The cards that count, most telling first.
    struct SoroiCards cards;
    // The card that each of those stands for: itself, unless it is wild.
    struct SoroiCards plays_as;
    // Whether the hand wins or ties. Where the pot is split, that is for its own half.
    bool wins;
    // The player's share of the whole pot, both halves counted.
    double share;
} SoroiPlayer;

// The joker.
#define SOROI_JOKER 512

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes each deal or draw the best of 1 + `luck` fair tries, or the worst if it is negative. A luck of 0 is fair,
// whatever the rules say.
enum SoroiStatus soroi_bias_luck(double luck, struct SoroiBias **bias);

// Fixes how often each of `count` kinds is dealt under these rules. The other kinds share the rest in their fair
// proportions.
enum SoroiStatus soroi_bias_rates(const struct SoroiRules *rules,
                                  const struct SoroiRate *wanted,
                                  size_t count,
                                  struct SoroiBias **bias);

// Promises an aim, such as "two-pair+", at least once in so many `deals` under these rules. Other deals are fair, and so
// are all draws. The dealer keeps the count; see soroi_dealer_misses.
enum SoroiStatus soroi_bias_pity(const struct SoroiRules *rules,
                                 const char *aim,
                                 uint64_t deals,
                                 struct SoroiBias **bias);

// Releases a bias. A dealer that was given it keeps its own.
void soroi_bias_free(struct SoroiBias *bias);

// Answers a command, such as "odds", whose request is JSON, such as {"suits": 5}. The answer is the object that
// `soroi COMMAND --json` prints; release it with soroi_answer_free.
enum SoroiStatus soroi_call(const char *command, const char *request, char **answer);

// As soroi_call, under rules that are already built. The request may change them, but not name others.
enum SoroiStatus soroi_rules_call(const struct SoroiRules *rules,
                                  const char *command,
                                  const char *request,
                                  char **answer);

// Releases an answer, whose text must be as it was given.
void soroi_answer_free(char *answer);

// Reads cards in any notation, such as "As 10h Joker", into `cards`, and sets `count`.
enum SoroiStatus soroi_parse_cards(const struct SoroiRules *rules,
                                   const char *text,
                                   SoroiCard *cards,
                                   size_t capacity,
                                   size_t *count);

// A card's name, such as "As", or NULL if the deck has no such rank or suit. It does not allocate.
const char *soroi_card_name(const struct SoroiRules *rules, SoroiCard card);

// Makes a dealer with a full deck and the rules' own bias. The same seed and calls give the same cards everywhere.
enum SoroiStatus soroi_dealer_new(const struct SoroiRules *rules, uint64_t seed, struct SoroiDealer **dealer);

// Sets the bias of the deals and draws to come. NULL brings back the rules' own.
enum SoroiStatus soroi_dealer_set_bias(struct SoroiDealer *dealer, const struct SoroiBias *bias);

// Sets `misses` to the number of deals in a row that have missed the aim of its pity. It does not allocate.
enum SoroiStatus soroi_dealer_misses(const struct SoroiDealer *dealer, uint64_t *misses);

// Sets that count, as when a saved game is loaded. It does not allocate.
enum SoroiStatus soroi_dealer_set_misses(struct SoroiDealer *dealer, uint64_t misses);

// Brings every card back to the stock. It does not allocate.
enum SoroiStatus soroi_dealer_shuffle(struct SoroiDealer *dealer);

// Sets `count` to the number of cards in the stock. It does not allocate.
enum SoroiStatus soroi_dealer_remaining(const struct SoroiDealer *dealer, size_t *count);

// Deals a whole hand into `cards`, and sets `count`. Where the rules have a board, the player's own come first.
enum SoroiStatus soroi_dealer_deal(struct SoroiDealer *dealer, SoroiCard *cards, size_t capacity, size_t *count);

// Draws the cards that make a whole hand of those kept. The new ones alone go into `cards`, and `count` is set.
enum SoroiStatus soroi_dealer_draw(struct SoroiDealer *dealer,
                                   const SoroiCard *keep,
                                   size_t keep_count,
                                   SoroiCard *cards,
                                   size_t capacity,
                                   size_t *count);

// As soroi_dealer_draw, among the draws that meet an aim, such as "full-house" or "flush+". All are equally likely,
// whatever the bias. Keep no cards to deal a whole hand.
enum SoroiStatus soroi_dealer_draw_to_aim(struct SoroiDealer *dealer,
                                          const SoroiCard *keep,
                                          size_t keep_count,
                                          const char *aim,
                                          SoroiCard *cards,
                                          size_t capacity,
                                          size_t *count);

// Takes given cards out of the stock, such as those dealt some other way.
enum SoroiStatus soroi_dealer_remove(struct SoroiDealer *dealer, const SoroiCard *cards, size_t count);

// Shuffles cards, such as discards, back into the stock.
enum SoroiStatus soroi_dealer_put_back(struct SoroiDealer *dealer, const SoroiCard *cards, size_t count);

// Releases a dealer.
void soroi_dealer_free(struct SoroiDealer *dealer);

// Ranks the holds of a hand. `aim` is a kind to contain ("flush"), one to score or beat ("flush+"), or "" for none.
enum SoroiStatus soroi_holds_new(const struct SoroiRules *rules,
                                 const struct SoroiPosition *position,
                                 const char *aim,
                                 struct SoroiHolds **holds);

// A hold, from 0 for the best, or NULL past the last. It does not allocate.
const struct SoroiHold *soroi_holds_get(const struct SoroiHolds *holds, size_t place);

// Releases holds.
void soroi_holds_free(struct SoroiHolds *holds);

// Judges any number of cards, a player's own before the board's. It allocates only to report an error.
enum SoroiStatus soroi_judge(const struct SoroiRules *rules,
                             const SoroiCard *cards,
                             size_t count,
                             struct SoroiScore *score);

// 1 if the first score wins, -1 if the second does, and 0 if they split. It does not allocate.
int soroi_compare(struct SoroiScore first, struct SoroiScore second);

// Reads cards that may have marks, such as "Kh.glass 9s", into `cards`, and sets `count`.
enum SoroiStatus soroi_parse_marked_cards(const struct SoroiRules *rules,
                                          const char *text,
                                          struct SoroiMarkedCard *cards,
                                          size_t capacity,
                                          size_t *count);

// Scores some cards for points, while others are held. It allocates only to report an error.
enum SoroiStatus soroi_play(const struct SoroiRules *rules,
                            const struct SoroiMarkedCard *played,
                            size_t played_count,
                            const struct SoroiMarkedCard *held,
                            size_t held_count,
                            struct SoroiPlay *play);

// Finds each stronger kind within two cards of a hand, and the lamps that they light.
enum SoroiStatus soroi_reaches_new(const struct SoroiRules *rules,
                                   const struct SoroiPosition *position,
                                   struct SoroiReaches **reaches);

// A reach, from 0 for the strongest, or NULL past the last. It does not allocate.
const struct SoroiReach *soroi_reaches_get(const struct SoroiReaches *reaches, size_t place);

// A lit lamp, from 0 for the first to claim an out, or NULL past the last. It does not allocate.
const struct SoroiLamp *soroi_reaches_lamp(const struct SoroiReaches *reaches, size_t place);

// The first lamp for which an unseen card is an out, or NULL if there is none. It does not allocate.
const struct SoroiLamp *soroi_reaches_mark(const struct SoroiReaches *reaches, SoroiCard card);

// Releases reaches.
void soroi_reaches_free(struct SoroiReaches *reaches);

// Loads a preset, such as "standard" or "five-suit".
enum SoroiStatus soroi_rules_preset(const char *name, struct SoroiRules **rules);

// Reads the text of a rules file.
enum SoroiStatus soroi_rules_from_toml(const char *toml, struct SoroiRules **rules);

// Builds the rules that a request would, such as {"rules": "holdem", "jokers": 1}.
enum SoroiStatus soroi_rules_from_json(const char *json, struct SoroiRules **rules);

// Where a second, low ladder takes half of the pot, makes rules that have that ladder alone. Judging, reaches and
// holds are of the high half under `rules`, and of the low half under these, whose last kind means no low.
// `low` is NULL if the pot is not split.
enum SoroiStatus soroi_rules_low_half(const struct SoroiRules *rules, struct SoroiRules **low);

// The sizes of the game. It does not allocate.
const struct SoroiRulesInfo *soroi_rules_info(const struct SoroiRules *rules);

// The kind at a place on the ladder, from 0 for the strongest, or NULL past the last. It does not allocate.
const struct SoroiKind *soroi_rules_kind(const struct SoroiRules *rules, size_t place);

// Releases rules.
void soroi_rules_free(struct SoroiRules *rules);

// Compares `count` hands, each together with the board, which may be empty.
enum SoroiStatus soroi_showdown_new(const struct SoroiRules *rules,
                                    const struct SoroiCards *hands,
                                    size_t count,
                                    struct SoroiCards board,
                                    struct SoroiShowdown **showdown);

// How the showdown was decided. It does not allocate.
const struct SoroiShowdownInfo *soroi_showdown_info(const struct SoroiShowdown *showdown);

// The player in a seat, from 0, or NULL past the last. It does not allocate.
const struct SoroiPlayer *soroi_showdown_player(const struct SoroiShowdown *showdown, size_t seat);

// A seat's low hand, whose kind is on the ladder of soroi_rules_low_half. It is NULL if the pot is not split, or the
// seat has no low. It does not allocate.
const struct SoroiPlayer *soroi_showdown_low(const struct SoroiShowdown *showdown, size_t seat);

// Releases a showdown.
void soroi_showdown_free(struct SoroiShowdown *showdown);

// Why this thread's last failed call failed, or "" if none has. The text lasts until the thread's next failure.
const char *soroi_last_error(void);

// The library's version, such as "0.1.0".
const char *soroi_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SOROI_H */
