use super::droughts::Droughts;
use super::plan::least;
use super::report::{Session, SessionAim, SessionCredits, SessionMargins, round_width};
use super::walk::Walk;
use crate::base::{Error, Result, Z, limits, percent, quote, say};
use crate::model::{Aim, Query};
use crate::payback::one_game::OneGame;
use crate::payback::report::checked_bet;

/// Below this, rounding would decide a bankroll.
const LEAST_RISK: f64 = 1e-6;

/// Many games in a row, each for a stake of one credit.
#[derive(Clone, Debug)]
#[must_use]
pub struct SessionSetup {
    query: Query,
    games: u64,
    bet: u64,
    bankroll: Option<f64>,
    risk: Option<f64>,
    aim: Option<Aim>,
}

impl Query {
    /// Sets up a session of so many games. They are played as [`payback`](Self::payback) plays them or, where the rules have no
    /// pays, for the aim. Any pity starts with no misses.
    ///
    /// ```
    /// let rules = soroi::Rules::preset("jacks-or-better")?;
    /// let session = rules.query().session(300).bankroll(40.0).aim(&rules.aim("four-of-a-kind+")?).play()?;
    /// assert_eq!(format!("{:.2}", session.credits.unwrap().ruin.unwrap()), "0.26");
    /// # Ok::<(), soroi::Error>(())
    /// ```
    pub fn session(&self, games: u64) -> SessionSetup {
        SessionSetup { query: self.clone(), games, bet: 1, bankroll: None, risk: None, aim: None }
    }
}

impl SessionSetup {
    /// Sets the credits at the start. Play stops when less than one is left. Without a bankroll it never does.
    pub fn bankroll(self, credits: f64) -> Self {
        Self { bankroll: Some(credits), ..self }
    }

    /// Asks for the bankroll that goes broke with no more than this chance. Unless another is given, the session starts with it.
    pub fn risk(self, chance: f64) -> Self {
        Self { risk: Some(chance), ..self }
    }

    /// Asks how an aim comes.
    pub fn aim(self, aim: &Aim) -> Self {
        Self { aim: Some(aim.clone()), ..self }
    }

    /// Takes the pays to be for a bet of this many coins, which together are one credit.
    pub fn bet(self, coins: u64) -> Self {
        Self { bet: coins, ..self }
    }

    /// Follows every way that the games can go.
    ///
    /// # Errors
    /// The games are not from 1 to [`GAMES`](limits::GAMES), or the bankroll is under one. The rules have no pays, and there is no
    /// aim, or there is a bankroll or a risk. No deal meets the aim. One game cannot be played, or so many are over budget.
    pub fn play(&self) -> Result<Session> {
        self.check()?;
        let (query, bet) = (&self.query, checked_bet(self.bet)?);
        let mut game = query.one_game(self.aim.as_ref(), query.rules.has_pays(), query.discard_limits().len())?;
        game.ways.iter_mut().for_each(|way| way.pay /= bet);
        let safe = |risk| Walk::new(&game, self.games as usize, false)?.safe_bankroll(risk, &query.control);
        let safe_bankroll = self.risk.map(safe).transpose()?;
        let setup = Self { bankroll: self.bankroll.or(safe_bankroll), ..self.clone() };
        let mut session = setup.follow(&game)?;
        session.margins = setup.margins(&game, &session)?;
        session.credits.iter_mut().for_each(|credits| credits.safe_bankroll = safe_bankroll);
        if let Some(aim) = &mut session.aim {
            self.add_droughts(aim, &game)?;
        }
        Ok(session)
    }

    fn check(&self) -> Result<()> {
        let (Self { query, games, .. }, limit) = (self, limits::GAMES);
        if !(1..=limit).contains(games) {
            let error = if *games == 0 { Error::bad_value } else { Error::past_limit };
            return Err(error(say!(
                "a session has 1 to {limit} games, not {games}",
                "ゲーム数は 1 から {limit} までです（指定は {games}）"
            )));
        } else if let Some(bankroll) = self.bankroll.filter(|bankroll| !(1.0..f64::INFINITY).contains(bankroll)) {
            return Err(Error::bad_value(say!(
                "a bankroll is at least the 1 credit that a game costs, not {bankroll}",
                "元手（bankroll）は、1ゲーム分の 1 クレジット以上にしてください（指定は {bankroll}）"
            )));
        } else if let Some(risk) = self.risk.filter(|risk| !(LEAST_RISK..1.0).contains(risk)) {
            let (risk, least) = (percent(risk), percent(LEAST_RISK));
            return Err(Error::bad_value(say!(
                "a risk is at least {least} and under 100%, not {risk}",
                "破産の確率（risk）は {least} 以上、100% 未満にしてください（指定は {risk}）"
            )));
        } else if query.rules.has_pays() || self.bankroll.is_some() || self.risk.is_some() || self.bet != 1 {
            query.check_pays()?;
            query.after_the_deal().check_draw_game("session")?;
            if query.rules.draws() > 0 && query.later_draws().is_empty() {
                query.after_the_deal().check_first_draw("session")?;
            }
        } else if self.aim.is_none() {
            return Err(Error::incomplete(say!(
                "these rules have no pays, so a session needs an `aim`, such as two-pair+; or take a preset such as \
                 `jacks-or-better`",
                "配当がないので、two-pair+ のような `aim` を指定するか、`jacks-or-better` などのプリセットを選んでください"
            )));
        }
        let Some(aim) = &self.aim else { return Ok(()) };
        aim.check(&query.rules)?;
        if query.count_aim(aim).is_ok_and(|(_, hits)| hits.iter().all(|&hits| hits == 0.0)) {
            let aim = quote(&aim.to_string());
            return Err(Error::impossible(say!(
                "no deal from these cards meets the aim {aim}",
                "このカードでは、どう配っても {aim} になりません"
            )));
        }
        Ok(())
    }

    /// All but the droughts, the safe bankroll and the margins.
    fn follow(&self, game: &OneGame) -> Result<Session> {
        let (games, control) = (self.games as usize, &self.query.control);
        let walk = Walk::new(game, games, false)?;
        let depth = self.bankroll.and_then(|bankroll| walk.depth(bankroll));
        let ends = self.query.rules.has_pays().then(|| walk.ends(depth, control)).transpose()?;
        let expected_return = game.long_run(|way| way.pay);
        let credits = ends.map(|ends| SessionCredits {
            expected_return,
            mean: match (depth, &game.pity) {
                (None, None) => games as f64 * (expected_return - 1.0),
                _ => ends.places.iter().map(|&(place, chance)| walk.credits(place) * chance).sum(),
            },
            ahead: ends.chance_within(1, i64::MAX),
            bankroll: self.bankroll,
            ruin: self.bankroll.map(|_| if depth.is_some() { ends.ruin.clamp(f64::MIN_POSITIVE, 1.0) } else { 0.0 }),
            safe_bankroll: None,
            percentiles: ends.percentiles(&walk),
            bands: ends.bands(&walk),
        });
        let never = match (&self.aim, depth) {
            (None, _) => None,
            (_, None) => Some(Droughts::new(game, games, control).never()?),
            (_, Some(depth)) => Some(walk.chance_of_only(&Walk::new(game, games, true)?, depth, control)?),
        };
        let aim = never.map(|never| SessionAim {
            probability: game.aim_chance().0,
            at_least_once: (1.0 - never).clamp(0.0, 1.0),
            drought_median: 0,
            drought_95: 0,
            droughts: Vec::new(),
        });
        Ok(Session { credits, aim, margins: None })
    }

    fn add_droughts(&self, aim: &mut SessionAim, game: &OneGame) -> Result<()> {
        let mut droughts = Droughts::new(game, self.games as usize, &self.query.control);
        let mut length = |share: f64| least(|length| Ok(droughts.within(length as usize)? >= share - 1e-12));
        (aim.drought_median, aim.drought_95) = (length(0.5)?, length(0.95)?);
        let (first, last) = (length(0.01)?, length(0.99)?);
        let width = round_width((last - first) as i64) as u64;
        for bar in first.div_ceil(width)..=last.div_ceil(width) {
            let length = self.games.min(bar * width);
            aim.droughts.push((length, droughts.within(length as usize)?));
        }
        Ok(())
    }

    /// Each way of a sampled game is made likelier by its standard error in turn. The changes to a figure then add up in squares.
    fn margins(&self, game: &OneGame, session: &Session) -> Result<Option<SessionMargins>> {
        let Some((trials, strategy)) = game.sample else { return Ok(None) };
        let figures = |session: &Session| {
            let credits =
                session.credits.as_ref().map(|credits| [credits.mean, credits.ahead, credits.ruin.unwrap_or(0.0)]);
            let aim = session.aim.as_ref().map(|aim| [aim.probability, aim.at_least_once]);
            credits.unwrap_or_default().into_iter().chain(aim.unwrap_or_default())
        };
        let mut squares = [0.0; 5];
        for (place, way) in game.ways.iter().enumerate() {
            // The deals that meet pity's aim have a sample of their own, and their share is known.
            let share = game.chance_that(|other| other.meets_pity == way.meets_pity);
            let sampled = trials as f64 * if way.meets_pity { 1.0 } else { share };
            let (error, mut moved) = ((way.chance / share / sampled).sqrt().min(0.5), game.clone());
            moved
                .ways
                .iter_mut()
                .filter(|other| other.meets_pity == way.meets_pity)
                .for_each(|other| other.chance *= 1.0 - error);
            moved.ways[place].chance += error * share;
            let changes = figures(&self.follow(&moved)?).zip(figures(session)).map(|(moved, found)| moved - found);
            squares.iter_mut().zip(changes).for_each(|(squares, change)| *squares += change * change);
        }
        let [mean, ahead, ruin, probability, at_least_once] = squares.map(|squares: f64| Z * squares.sqrt());
        Ok(Some(SessionMargins { trials, strategy, mean, ahead, ruin, probability, at_least_once }))
    }
}
