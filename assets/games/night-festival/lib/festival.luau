--!strict
-- The kit's stages, fights and cards, with what this game adds: the fuse, talk, entrances and the tally.
local kit = require("@game/kit")
local fuse = require("./fuse")

-- A take-over from an old replay keeps its rules, and may reach a stage that the replay does not hold.
assert(status().ship, "this replay is from an earlier edition of the game, so it cannot go on to another stage")

-- Each line is who speaks, "boss" or "ship", and the words. There is a list for each ship's name.
export type Talk = { [string]: { { string } } }

export type Boss = {
	name: string,
	figure: string,
	color: string,
	backdrop: string,
	music: string?,
	-- The number of its stage, which its bonuses grow with.
	stage: number,
	-- The figure that covers the backdrop during its cards.
	cards: string?,
	before: Talk?,
	after: Talk?,
	-- Brings it from above the field to (192, 112), and returns when it is there.
	enter: ((boss: Enemy) -> ())?,
	-- Its last moments. It is defeated when this returns, unless it has gone.
	fall: ((boss: Enemy) -> ())?,
}

local SHIP_COLORS: { [string]: string } = { Firefly = "lime", Shuttle = "pink", Sparkler = "orange" }

local festival = { fly = kit.fly, waitForEnemies = kit.waitForEnemies }
local isScoring = false

-- Sets the game up, for whichever script is the outermost.
function festival.setup(title: string, power: number, continues: number?)
	setup { title = title, power = math.min(power, 4), lives = ranked(5, 3, 3, 3), continues = continues }
end

-- Runs `body` with the scoring of `stage`, unless a larger script is scoring already.
function festival.scored(stage: number, body: () -> ())
	if isScoring then
		body()
		return
	end
	isScoring = true
	local scoring = fuse.start(stage)
	body()
	scoring:stop()
	isScoring = false
end

-- Shows a hint high on the field, on Easy and Normal alone.
function festival.hint(text: string)
	if rank < 0.5 then
		local words =
			sprite { text = text, x = 192, y = 62, size = 13, width = 340, font = "italic", opacity = 0, layer = "hud" }
		words:set({ opacity = 1 }, 20)
		spawn(function()
			wait(120 + 2 * #text)
			words:remove(30)
		end)
	end
end

-- Plays what `who` and the player's ship say. A ship of someone's own speaks as the Firefly does.
function festival.talk(who: Boss, talk: Talk)
	local ship = if talk[status().ship] then status().ship else "Firefly"
	local speakers: { [string]: kit.Speaker } = {
		boss = { name = string.match(who.name, "^[^,]*") or "", portrait = `{who.figure}-portrait`, color = who.color },
		ship = { name = ship, portrait = `{string.lower(ship)}-portrait`, color = SHIP_COLORS[ship], left = true },
	}
	local lines: { kit.Line } = {}
	for index, line in talk[ship] do
		lines[index] = { by = speakers[line[1]], text = line[2] }
	end
	kit.dialogue(lines)
end

local function summon(who: Boss, phases: number, x: number, y: number): Enemy
	return boss { name = who.name, figure = who.figure, color = who.color, phases = phases, x = x, y = y }
end

-- An attack, which is a spell card if it has a title. Played by itself, it brings its own boss.
function festival.attack(options: kit.AttackOptions & { boss: Boss }): (boss: Enemy?) -> (Ending, number)
	local who, plain = options.boss, table.clone(options) :: any
	plain.boss = nil
	local attack = kit.attack(plain)
	return traced(function(owner: Enemy?): (Ending, number)
		if not owner then
			festival.setup(options.title or "", 4)
			kit.offerEndless()
			scenery { backdrop = who.backdrop, music = who.music or `stage{who.stage}` }
		end
		local foe = owner or summon(who, 1, options.x or 192, options.y or 112)
		local cover: Sprite? = if options.title and who.cards
			then sprite { figure = who.cards, x = 192, y = 224, size = 448, opacity = 0, layer = "backdrop" }
			else nil
		if cover then
			cover:set({ opacity = 1 }, 60)
		end
		local ending: Ending, bonus = "stopped", 0
		festival.scored(who.stage, function()
			ending, bonus = attack(foe)
		end)
		if cover then
			cover:remove(40)
		end
		if not owner then
			foe:defeat()
		end
		return ending, bonus
	end)
end

festival.card = festival.attack

-- Leaves out what only Hard and Lunatic have.
function festival.whenHard(attack: kit.Attack): kit.Attack | false
	return rank > 0.5 and attack
end

-- Brings a boss in, and returns when it has fallen and had its last word.
function festival.fight(who: Boss, listed: { kit.Attack | false })
	local attacks: { kit.Attack } = {}
	for _, attack in listed do
		if attack then
			table.insert(attacks, attack)
		end
	end
	clearField()
	collectItems()
	local foe = summon(who, #attacks, 192, -60)
	-- It may appear where the ship is.
	foe:set { touchable = false }
	if who.enter then
		who.enter(foe)
	else
		foe:move(192, 112, 80)
		wait(90)
	end
	if who.before then
		festival.talk(who, who.before)
	end
	scenery { music = who.music }
	for _, attack in attacks do
		foe:set { touchable = true, damageRate = 1 }
		attack(foe)
	end
	foe:set { touchable = false }
	if who.fall then
		who.fall(foe)
	end
	foe:defeat()
	wait(70)
	if who.after then
		festival.talk(who, who.after)
	end
end

-- Counts up what a stage has earned, and returns the sum.
local function tally(before: Status): number
	local after, total = status(), 0
	local rows: { { label: string, count: number, worth: number } } = {
		{ label = "Cards captured", count = after.captures - before.captures, worth = 10000 },
		{ label = "Longest chain", count = fuse.longest(), worth = 3000 },
		{ label = "Grazes", count = math.min(after.grazes - before.grazes, 3000), worth = 10 },
		{ label = "Lives in hand", count = after.lives, worth = 10000 },
	}
	for index, row in rows do
		local points = row.count * row.worth * fuse.scale() // 10 * 10
		total += points
		spawn(function()
			wait(40 + 20 * index)
			sound("item")
			local y = 226 + 20 * index
			local cells = {
				sprite { text = row.label, x = 76, y = y, size = 13, align = "left", layer = "hud" },
				sprite { text = fuse.grouped(row.count), x = 226, y = y, size = 13, align = "right", layer = "hud" },
				sprite {
					text = fuse.grouped(points),
					x = 308,
					y = y,
					size = 13,
					align = "right",
					color = "gold",
					layer = "hud",
				},
			}
			wait(230 - 20 * index)
			for _, cell in cells do
				cell:remove(25)
			end
		end)
	end
	return total
end

-- A stage: its banner, its `play`, and its tally. Tasks that `play` leaves running are stopped.
function festival.stage(options: kit.StageOptions): (number: number?) -> ()
	return traced(function(number: number?)
		if not number then
			festival.setup(options.title, options.number)
		end
		scenery { backdrop = options.backdrop, music = options.music }
		wait(1)
		local before, playing = status(), true
		beginStage {
			number = if options.number > 5 then 0 else options.number,
			title = options.title,
			subtitle = options.subtitle,
		}
		festival.scored(options.number, function()
			local body = spawn(function()
				wait(90)
				options.play()
				playing = false
			end)
			while playing do
				wait(1)
			end
			body:stop()
			clearStage(tally(before))
			wait(310)
		end)
	end)
end

return festival
