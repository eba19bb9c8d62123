//! One module for each command: its request, its report, and the step from one to the other.

mod deal;
mod draws;
mod equity;
mod eval;
mod grade;
mod hold;
mod odds;
mod payback;
mod plan;
mod points;
mod points_round;
mod price;
mod reach;
mod round;
mod rules;
mod session;
mod showdown;
mod simulate;
mod spread;
mod strategy;
mod study;
mod sweep;
mod table;
mod tune;
mod vs;

pub use deal::{Deal, DealReport, DealRequest};
pub use draws::{AimReport, Sampled, SampledEnding, SampledEndings};
pub use equity::{Ending, EquityReport, EquityRequest, EquityRow};
pub use eval::EvalRequest;
pub use grade::HoldGrade;
pub use hold::{HoldGoal, HoldOutcome, HoldReport, HoldRequest, HoldRow, Rivals};
pub use odds::{Beats, Comparison, CountBy, OddsReport, OddsRequest, OddsRow, OutOfOrder, VsRow};
pub use payback::{PaybackAim, PaybackComparison, PaybackReport, PaybackRequest, PaybackRow};
pub use plan::{MoveKind, PlanGoal, PlanMove, PlanReport, PlanRequest, TargetRow};
pub use points::{PlayReport, PlayStep, PointsReport, PointsRequest, StepBy};
pub use points_round::{PointsAction, PointsRoundPhase, PointsRoundReport, PointsRoundRequest};
pub use price::{PriceReport, PriceRequest, PriceTable};
pub use reach::{LampRow, ReachReport, ReachRequest, ReachRow};
pub use round::{RoundAction, RoundPhase, RoundReport, RoundRequest, RoundSeat};
pub use rules::{
    BonusInfo, CardInfo, KindInfo, KindPoints, Named, RulesReport, RulesRequest, SetAsideInfo, SuitInfo, UsualLadders,
};
pub use session::{DroughtRow, ResultBand, ResultPercentile, SessionAim, SessionReport, SessionRequest, SessionSample};
pub use showdown::{ShowdownReport, ShowdownRequest};
pub use simulate::{Estimate, SimulateReport, SimulateRequest, SimulateRow};
pub use spread::{PointsBar, PointsQuantile, PointsSpread};
pub use strategy::{StrategyReport, StrategyRequest, StrategyRow, StrategySlip};
pub use study::{NextCardRow, StartingHandRow};
pub use sweep::{SweepReport, SweepRequest, SweepRow, SweepSetting, SweepSwap};
pub use table::{BadBeatReport, TableReport, TableRequest, TableRow};
pub use tune::{TuneReport, TuneRequest};

use crate::entry::{Entry, entry};

pub(crate) const COMMANDS: &[Entry] = &[
    entry!(OddsRequest),
    entry!(SimulateRequest),
    entry!(EvalRequest => evaluate(cards)),
    entry!(ShowdownRequest => showdown(hands)),
    entry!(ReachRequest => reach(cards)),
    entry!(HoldRequest => hold(cards)),
    entry!(PaybackRequest),
    entry!(DealRequest),
    entry!(TuneRequest => tune(aim, chance)),
    entry!(EquityRequest => equity(ranges)),
    entry!(TableRequest),
    entry!(RulesRequest => describe()),
    entry!(RoundRequest => play_round()),
    entry!(SweepRequest),
    entry!(PriceRequest),
    entry!(SessionRequest),
    entry!(StrategyRequest),
    entry!(PointsRequest => points(cards)),
    entry!(PlanRequest),
    entry!(PointsRoundRequest => points_round()),
];
