-- The types of Tamayoke's pattern API, for luau-lsp. docs/patterns.md is the reference.
-- Angles are degrees, 0 to the right and clockwise. Speeds are units a frame, at 60 frames a second.

--- One way of turning a shot into several.
declare extern type Formation with end

--- A file as a bullet's picture.
declare extern type Image with end

export type ShapeName =
	"orb" | "pellet" | "ring" | "bubble" | "rice" | "kunai" | "crystal" | "arrow"
	| "knife" | "star" | "petal" | "butterfly" | "heart" | "talisman" | "flame" | "glow"

export type ColorName =
	"red" | "orange" | "gold" | "yellow" | "lime" | "green" | "teal"
	| "cyan" | "blue" | "violet" | "magenta" | "pink" | "white" | "grey"

export type Shape = ShapeName | string | Image

--- A name, "#rrggbb", 0xRRGGBB or the result of `hsv`.
export type Color = ColorName | string | number

export type Side = "left" | "right" | "top" | "bottom" | "paddles" | "all" | "none"

export type LookOptions = {
	shape: Shape?,
	size: number?,
	color: Color?,
	opacity: number?,
	glow: number?,
	hitbox: number?,
	tag: string?,
	sturdy: boolean?,
	harmless: boolean?,
	rotation: (number | false)?,
	spin: number?,
}

--- A volley that a bullet fires. Its angle counts from that bullet's heading, unless `aim` is given.
export type ChildOptions = {
	[number]: Formation,
	angle: number?,
	aim: boolean?,
	speed: number?,
	offset: number?,
	scaleX: number?,
	scaleY: number?,
	shape: Shape?,
	size: number?,
	color: Color?,
	opacity: number?,
	glow: number?,
	hitbox: number?,
	warmup: number?,
	margin: number?,
	motion: Motion?,
	tag: string?,
	sturdy: boolean?,
	harmless: boolean?,
	rotation: (number | false)?,
	spin: number?,
}

export type FireOptions = {
	[number]: Formation,
	x: number?,
	y: number?,
	angle: number?,
	aim: boolean?,
	speed: number?,
	offset: number?,
	scaleX: number?,
	scaleY: number?,
	shape: Shape?,
	size: number?,
	color: Color?,
	opacity: number?,
	glow: number?,
	hitbox: number?,
	warmup: number?,
	margin: number?,
	motion: Motion?,
	task: ((bullet: Bullets) -> ())?,
	tag: string?,
	sturdy: boolean?,
	harmless: boolean?,
	rotation: (number | false)?,
	spin: number?,
}

export type LaserOptions = {
	[number]: Formation,
	x: number?,
	y: number?,
	angle: number?,
	aim: boolean?,
	speed: number?,
	offset: number?,
	scaleX: number?,
	scaleY: number?,
	width: number?,
	length: number?,
	segments: number?,
	color: Color?,
	opacity: number?,
	hitbox: number?,
	warmup: number?,
	margin: number?,
	motion: Motion?,
	tag: string?,
	sturdy: boolean?,
	harmless: boolean?,
}

export type BeamOptions = {
	[number]: Formation,
	x: number?,
	y: number?,
	angle: number?,
	aim: boolean?,
	offset: number?,
	width: number?,
	length: number?,
	color: Color?,
	opacity: number?,
	hitbox: number?,
	warn: number?,
	hold: number?,
	sweep: number?,
	tag: string?,
	sturdy: boolean?,
	harmless: boolean?,
}

export type AreaOptions = {
	x: number?,
	y: number?,
	radius: number?,
	radiusX: number?,
	radiusY: number?,
	angle: number?,
}

export type PaddleOptions = {
	x: number?,
	y: number?,
	angle: number?,
	length: number?,
	thickness: number?,
	swing: number?,
}

export type EnemyFigure = "pinwheel" | "wisp" | "moth" | "kite" | "goldfish"

export type BossFigure = "lantern" | "lotus" | "fox" | "parasol" | "drum" | "moon" | "crane" | "sun"

export type Drops = {
	power: number?,
	point: number?,
	life: number?,
	bomb: number?,
}

export type DropOptions = {
	x: number?,
	y: number?,
	power: number?,
	point: number?,
	life: number?,
	bomb: number?,
}

export type EnemyOptions = {
	x: number?,
	y: number?,
	radius: number?,
	color: Color?,
	figure: (EnemyFigure | string)?,
	drops: Drops?,
	health: number?,
	damageRate: number?,
	shootable: boolean?,
	touchable: boolean?,
}

export type BossOptions = {
	x: number?,
	y: number?,
	radius: number?,
	color: Color?,
	figure: (BossFigure | string)?,
	drops: Drops?,
	name: string?,
	phases: number?,
	damageRate: number?,
	shootable: boolean?,
	touchable: boolean?,
}

export type PhaseOptions = {
	name: string?,
	health: number?,
	frames: number?,
	survival: boolean?,
}

export type BeginStageOptions = {
	number: number?,
	title: string?,
	subtitle: string?,
}

export type SceneryOptions = {
	backdrop: ("river" | "market" | "bamboo" | "clouds" | "finale" | string)?,
	music: ("stage1" | "stage2" | "stage3" | "stage4" | "stage5" | "boss" | "final" | "ending" | string | false)?,
}

export type FireworkOptions = {
	x: number?,
	y: number?,
	color: Color?,
	radius: number?,
}

export type Status = {
	score: number,
	power: number,
	lives: number,
	bombs: number,
	grazes: number,
	misses: number,
	captures: number,
	continues: number,
	shield: number,
	canShoot: boolean,
	ship: string,
}

export type GunOptions = {
	from: number?,
	to: number?,
	x: number?,
	y: number?,
	tilt: number?,
	focusX: number?,
	focusY: number?,
	focusTilt: number?,
	every: number?,
	speed: number?,
	damage: number?,
	homing: number?,
	shape: ("dart" | "spark" | "needle" | string)?,
}

export type ShipOptions = {
	name: string?,
	summary: string?,
	hull: ("firefly" | "shuttle" | string)?,
	pace: number?,
	focusPace: number?,
	bomb: ("wave" | "paddle" | (event: Event) -> ())?,
	guns: { GunOptions }?,
	task: (() -> ())?,
}

export type PlayerOptions = {
	x: number?,
	y: number?,
	size: number?,
	speed: number?,
	focusSpeed: number?,
	hitbox: number?,
	graze: number?,
}

export type SetupOptions = {
	title: string?,
	width: number?,
	height: number?,
	lives: number?,
	bombs: number?,
	power: number?,
	extends: { number }?,
	continues: number?,
	armed: boolean?,
	onHit: ("miss" | "restart")?,
	player: PlayerOptions?,
}

export type RangeOptions = {
	min: number,
	max: number,
	whole: boolean?,
}

export type ImageOptions = {
	key: string?,
}

export type BulletMlOptions = {
	x: number?,
	y: number?,
	rank: number?,
}

export type SelectOptions = {
	x: number?,
	y: number?,
	radius: number?,
	radiusX: number?,
	radiusY: number?,
	angle: number?,
	tag: string?,
	sturdy: boolean?,
	near: Bullets?,
	reach: number?,
}

export type TransformOptions = {
	x: number?,
	y: number?,
	rotate: number?,
	scale: number?,
	moveX: number?,
	moveY: number?,
}

export type EnemyChanges = {
	radius: number?,
	color: Color?,
	figure: string?,
	drops: Drops?,
	damageRate: number?,
	shootable: boolean?,
	touchable: boolean?,
}

export type DamageOptions = {
	x: number?,
	y: number?,
	radius: number?,
	radiusX: number?,
	radiusY: number?,
	angle: number?,
	amount: number?,
}

export type ShotOptions = {
	x: number?,
	y: number?,
	angle: number?,
	speed: number?,
	damage: number?,
	homing: number?,
	shape: string?,
}

export type RuleOptions = {
	scoreStep: number?,
	grazeScore: number?,
	strikeScore: number?,
	eraseScore: number?,
	defeatScore: number?,
	powerScore: number?,
	pointScore: number?,
	leastPointScore: number?,
	captureScore: number?,
	timeScore: number?,
	powerGain: number?,
	powerLoss: number?,
	collectLine: number?,
	pullRadius: number?,
	focusPullRadius: number?,
	rescueFrames: number?,
	returnShield: number?,
	missRadius: number?,
	reloadFrames: number?,
	bombFrames: number?,
	bombShield: number?,
	bombRadius: number?,
	bombDamage: number?,
	pace: number?,
	windX: number?,
	windY: number?,
	canShoot: boolean?,
	canBomb: boolean?,
}

export type GiftOptions = {
	score: number?,
	lives: number?,
	bombs: number?,
	power: number?,
	shield: number?,
}

export type ButtonName = "left" | "right" | "up" | "down" | "focus" | "shot" | "bomb" | "special"

export type EventName = "graze" | "hit" | "miss" | "bomb" | "item" | "defeat"

--- What has happened, and to what.
export type Event = {
	x: number,
	y: number,
	bullet: Bullets?,
	enemy: Enemy?,
	item: ("power" | "point" | "life" | "bomb" | "spark")?,
}

--- How a phase ended.
export type Ending = "captured" | "beaten" | "timeout" | "stopped"

export type Ease = "smooth" | "linear" | "in" | "out"

export type Layer = "backdrop" | "enemies" | "bullets" | "hud"

export type SpriteOptions = {
	figure: string?,
	text: string?,
	x: number?,
	y: number?,
	size: number?,
	width: number?,
	height: number?,
	angle: number?,
	color: Color?,
	opacity: number?,
	glow: number?,
	layer: Layer?,
	align: ("left" | "center" | "right")?,
	font: ("upright" | "italic" | "mono")?,
}

export type MeterOptions = {
	fill: number?,
	text: string?,
}

export type ViewOptions = {
	x: number?,
	y: number?,
	angle: number?,
	zoom: number?,
	shake: number?,
}

export type SoundOptions = {
	x: number?,
	volume: number?,
	pitch: number?,
}

--- What something can follow: an enemy, one bullet, or the player.
export type Leader = Enemy | Bullets | "player"

--- What a bullet does after it is fired. Each method returns a new motion with one more step.
declare extern type Motion with
	--- Flies on for `frames`.
	function wait(self, frames: number): Motion
	--- Sets the speed.
	function speed(self, speed: number): Motion
	--- Multiplies the speed.
	function scaleSpeed(self, factor: number): Motion
	--- Flies straight on at its true velocity, ending gravity and every other setting that steers.
	function coast(self): Motion
	--- Keeps moving the speed toward `goal` by `rate` a frame. Takes no time.
	function accelerate(self, rate: number, goal: number): Motion
	--- Changes speed evenly, taking `frames`.
	function ease(self, speed: number, frames: number): Motion
	--- Slows to a stop, taking `frames`.
	function brake(self, frames: number): Motion
	--- Sets the heading.
	function face(self, angle: number): Motion
	--- Turns once.
	function rotate(self, angle: number): Motion
	--- Turns once, at random within `arc`.
	function scatter(self, arc: number): Motion
	--- Faces the player, plus `offset`.
	function aim(self, offset: number?): Motion
	--- Steers toward the player by at most `rate` a frame, taking `frames`.
	function home(self, rate: number, frames: number): Motion
	--- Turns by `rate` a frame: from now on, or taking `frames`.
	function turn(self, rate: number, frames: number?): Motion
	--- Keeps swinging the heading by `swing` to either side, once in `period` frames.
	function wave(self, swing: number, period: number): Motion
	--- Keeps falling by (x, y) a frame more each frame, up to the speed `terminal`.
	function gravity(self, x: number, y: number, terminal: number?): Motion
	--- Keeps circling (x, y), or the place it was fired from, by `rate` a frame.
	function orbit(self, rate: number, x: number?, y: number?): Motion
	--- Changes its look.
	function look(self, look: LookOptions): Motion
	--- Comes back in at the opposite edge when it leaves, `times` times or for ever.
	function wrap(self, times: number?): Motion
	--- Reflects off walls and paddles, `times` times or for ever.
	function bounce(self, times: number?, sides: { Side }?): Motion
	--- Fires a volley and flies on.
	function fire(self, volley: ChildOptions): Motion
	--- Becomes a volley.
	function split(self, volley: ChildOptions): Motion
	--- Fades out after `frames`.
	function expire(self, frames: number?): Motion
	--- Goes at once.
	function vanish(self): Motion
	--- Runs `body`, `times` times or for ever.
	function loop(self, body: Motion, times: number?): Motion
end

export type Arrangement = {
	x: ({ number } | number)?,
	y: ({ number } | number)?,
	angle: ({ number } | number)?,
	color: ({ number } | { string } | { Color } | Color)?,
	size: ({ number } | number)?,
	opacity: ({ number } | number)?,
}

--- A volley, lasers or beams in flight, a selection, or one bullet.
declare extern type Bullets with
	--- Whether any of them is left.
	function alive(self): boolean
	--- How many are left.
	function count(self): number
	--- The one that was fired `index`th, from 1.
	function get(self, index: number): Bullets
	--- Where the first living one is, or nil if none is left.
	function position(self): (number?, number?)
	--- The x and the y of every living one.
	function positions(self): ({ number }, { number })
	--- The first living one's heading.
	function angle(self): number?
	--- The first living one's speed.
	function speed(self): number?
	--- How far right and down the first living one moves in a frame, with gravity and all else.
	function velocity(self): (number?, number?)
	--- Takes steps that need no time, and leaves their own motion running.
	function apply(self, motion: Motion): ()
	--- Holds them still, motion and all. They still hit.
	function pause(self): ()
	function resume(self): ()
	--- Turns and scales them about (x, y), and moves them, as one rigid shape.
	function transform(self, options: TransformOptions): ()
	--- Has them move as `leader` does, on top of their own motion. With none, it stops that.
	function follow(self, leader: Leader?): ()
	--- Turns all but the sturdy into score, and returns how many went.
	function erase(self): number
	--- Has them run `motion` in place of the rest of their own.
	function steer(self, motion: Motion): ()
	--- Puts them at (x, y).
	function place(self, x: number, y: number): ()
	--- Changes each in one call. A list has an entry for each bullet fired, and a single value serves all.
	function arrange(self, changes: Arrangement): ()
	--- Takes them away at once.
	function remove(self): ()
end

declare extern type Task with
	--- Ends it, and every task that it spawned.
	function stop(self): ()
end

--- An enemy or a boss.
declare extern type Enemy with
	function alive(self): boolean
	function health(self): number
	--- Where it is, or nil once it has gone.
	function position(self): (number?, number?)
	function set(self, changes: EnemyChanges): ()
	--- Takes `amount`, times its `damageRate`, from its health.
	function hurt(self, amount: number): ()
	--- Has it move as `leader` does, and go when that goes. With none, it stops that.
	function follow(self, leader: Leader?): ()
	--- Glides to (x, y) over `frames`, or jumps there. It does not wait.
	function move(self, x: number, y: number, frames: number?): ()
	--- Starts a task that fires from it and ends with it.
	function spawn(self, body: () -> ()): Task
	--- Has it fall as if shot down.
	function defeat(self): ()
	--- Takes it away quietly.
	function remove(self): ()
end

--- A figure or a text that is no part of play.
declare extern type Sprite with
	function alive(self): boolean
	--- Changes it over `frames`, or at once. It does not wait.
	function set(self, changes: SpriteOptions, frames: number?, ease: Ease?): ()
	--- Has it move as `leader` does, and go when that goes. With none, it stops that.
	function follow(self, leader: Leader?): ()
	--- Fades it out over `frames`, or takes it away at once.
	function remove(self, frames: number?): ()
end

--- A bar that bouncing bullets reflect off.
declare extern type Paddle with
	function place(self, x: number, y: number): ()
	function face(self, angle: number): ()
	function remove(self): ()
end

--- Sets the field and the rules. It comes before the first wait and bullet.
declare function setup(options: SetupOptions): ()
--- Declares a parameter that `--set NAME=VALUE` can change, and returns its value.
declare function param<T>(name: string, default: T, limits: (RangeOptions | { string })?): T
--- Loads a picture's file beside the pattern, for use as a `shape`.
declare function image(name: string, options: ImageOptions?): Image

--- Pauses this task for `frames`, or for one.
declare function wait(frames: number?): ()
--- Starts a task, later in this frame, that calls `body` with the other arguments.
declare function spawn<A...>(body: (A...) -> (), ...: A...): Task
--- Starts a task that calls `body`, waits `frames`, and goes round again.
declare function every(frames: number, body: (round: number) -> ()): Task
--- Runs `body` as a task, waits `frames`, then stops it and all it spawned.
declare function during(frames: number, body: () -> ()): ()
--- The number of this frame. A pattern starts in frame 0.
declare function frame(): number
--- Ends every task after this frame, and runs the file `name` afresh. The function that it returns is given `value`.
declare function proceedTo(name: string, value: any?): ()

--- Fires a volley: one bullet, or the formations listed, nested.
declare function fire(volley: FireOptions): Bullets
--- Runs a BulletML file beside the pattern, as a task that starts where `fire` would.
declare function bulletml(name: string, options: BulletMlOptions?): Task
--- Fires flying lasers: straight, or curved if they have a motion.
declare function laser(volley: LaserOptions): Bullets
--- Sets up standing beams, which warn before they hurt.
declare function beam(volley: BeamOptions): Bullets
--- Selects the live bullets and laser segments that pass all that is given.
declare function bullets(filter: SelectOptions?): Bullets
--- Erases the bullets in a circle or an ellipse, or all of them, and returns how many.
declare function erase(area: AreaOptions?): number
--- How many bullets and laser segments are alive.
declare function bulletCount(): number
--- The empty motion, which every other is built from.
declare motion: Motion

--- `count` shots evenly around a turn, each starting `radius` out.
declare function ring(count: number, radius: number?): Formation
--- `count` shots `gap` degrees apart, centred ahead.
declare function fan(count: number, gap: number): Formation
--- `count` shots on one heading, each `step` faster than the last.
declare function stack(count: number, step: number): Formation
--- `count` shots side by side, `gap` units apart.
declare function line(count: number, gap: number): Formation
--- The growing outline of a polygon, with a corner ahead.
declare function polygon(sides: number, perSide: number): Formation
--- A flower of `count` shots, slower by the share `depth` between its petals.
declare function rose(petals: number, count: number, depth: number?): Formation
--- `count` shots at random within `arc`, their speeds varying by `jitter` either way.
declare function spread(count: number, arc: number, jitter: number?): Formation

--- Adds an enemy. `body` is a task that fires from it and ends with it.
declare function enemy(options: EnemyOptions, body: ((self: Enemy) -> ())?): Enemy
--- Adds a boss, which can be hurt only during a `phase`.
declare function boss(options: BossOptions, body: ((self: Enemy) -> ())?): Enemy
--- Runs one attack of a boss, and waits until its health or its time runs out. Its enemies and paddles end with it.
declare function phase(boss: Enemy, options: PhaseOptions, body: () -> ()): (Ending, number)
--- Adds a bar that bouncing bullets reflect off.
declare function paddle(options: PaddleOptions): Paddle
--- How many enemies and bosses are alive.
declare function enemyCount(): number

--- Names the stage and shows its banner.
declare function beginStage(options: BeginStageOptions): ()
--- Defeats every enemy but bosses, removes the paddles and erases the bullets.
declare function clearField(): ()
--- Clears the field, sends bosses away, calls the items in and scores `bonus`.
declare function clearStage(bonus: number?): ()
--- Chooses the backdrop, the music, or both.
declare function scenery(options: SceneryOptions): ()
--- Shows text for `frames`. It does not wait.
declare function caption(text: string, frames: number?): ()
--- Sets off a harmless firework.
declare function firework(options: FireworkOptions): ()
--- Tosses up items.
declare function dropItems(options: DropOptions): ()
--- Calls every item to the player, at its full worth.
declare function collectItems(): ()

--- Shows a figure or a text.
declare function sprite(options: SpriteOptions): Sprite
--- Adds a row to the HUD, or changes the one with this label.
declare function meter(label: string, options: MeterOptions): ()
--- Moves, turns, zooms or shakes the view, over `frames` or at once.
declare function view(changes: ViewOptions, frames: number?, ease: Ease?): ()
--- Plays one of the game's sounds.
declare function sound(name: string, options: SoundOptions?): ()

--- Changes what scores, what items and bombs do, and how the player can move.
declare function rules(changes: RuleOptions): ()
--- Adds to the player's score, lives, bombs, power or frames of shield. A negative amount takes away.
declare function give(amounts: GiftOptions): ()
--- Starts `body` as a task each time that this happens.
declare function on(event: EventName, body: (event: Event) -> ()): Task
--- Whether a button is held, and whether it was pressed in this frame.
declare function button(name: ButtonName): (boolean, boolean)
--- Fires one shot of the player's.
declare function shoot(options: ShotOptions): ()
--- Hurts the enemies that touch an area, or all of them, and returns how many.
declare function damage(options: DamageOptions): number
--- Puts the player at (x, y).
declare function movePlayer(x: number, y: number): ()
--- Returns `body`, and has its errors name the line that is calling this library now.
declare function traced<T>(body: T): T

--- Declares the player's ship. It comes before the first wait.
declare function ship(options: ShipOptions): ()
--- How the player's run stands.
declare function status(): Status
--- The player's x and y.
declare function player(): (number, number)
--- The angle to the player from (x, y), or from where this task fires.
declare function angleToPlayer(x: number?, y: number?): number
--- The field's width and height.
declare function field(): (number, number)

--- Difficulty, from 0 to 1.
declare rank: number
--- The value at `rank` on the line through these, easiest first.
declare function ranked(easiest: number, harder: number, ...: number): number
--- A seeded random number from `low` up to `high`, not rounded.
declare function random(low: number, high: number): number
--- The sine of an angle in degrees.
declare function sin(angle: number): number
--- The cosine of an angle in degrees.
declare function cos(angle: number): number
--- The angle of the direction (x, y), in degrees from -180 to 180.
declare function atan2(y: number, x: number): number
--- A colour from a hue in degrees, and a saturation and value from 0 to 1.
declare function hsv(hue: number, saturation: number?, value: number?): number
