--!strict
-- What stages and cards are made of. Each of them is a function, which its file returns: played by
-- itself it sets the game up, and called by a larger script it joins the game that is running.

-- A boss. A card that is played by itself takes its scenery from here.
export type Character = { name: string, figure: string, color: string, backdrop: string, music: string? }

export type AttackOptions = {
	-- A spell card's name. A plain attack has none.
	title: string?,
	-- A ship that stays under the boss takes 45 to 85 a second, by its power.
	health: number?,
	seconds: number,
	-- The boss cannot be hurt, and lasting until the end captures the card.
	survival: boolean?,
	-- Where the boss starts.
	x: number?,
	y: number?,
	drops: Drops?,
	attack: (boss: Enemy) -> (),
}

export type StageOptions = {
	number: number,
	title: string,
	subtitle: string,
	backdrop: string,
	music: string,
	play: () -> (),
}

-- Returns what `phase` does.
export type Attack = (boss: Enemy) -> (Ending, number)

-- Someone who talks. The portrait is a figure, and stands on the right unless `left` is true.
export type Speaker = { name: string, portrait: string?, color: string?, left: boolean? }

export type Line = { by: Speaker, text: string }

export type ChainOptions = {
	from: Bullets,
	-- How far it jumps from a bullet to the next.
	reach: number,
	-- From one generation to the next. 3 unless given.
	frames: number?,
	-- The most that there may be.
	generations: number?,
	-- Told of each generation just before it is erased.
	each: ((burning: Bullets, generation: number) -> ())?,
}

local HOME_X, HOME_Y = 192, 112
local EXTENDS = { 3e6, 8e6, 15e6, 24e6 }

-- The type of each field. One that ends in ? may be left out, and a table describes one that has fields itself.
type Fields = { [string]: any }

local CHARACTER: Fields =
	{ name = "string?", figure = "string?", color = "any", backdrop = "string?", music = "string?" }
local DROPS: Fields = { power = "number?", point = "number?", life = "number?", bomb = "number?" }
local ATTACK: Fields = {
	title = "string?",
	boss = CHARACTER,
	health = "number?",
	seconds = "number",
	survival = "boolean?",
	x = "number?",
	y = "number?",
	drops = DROPS,
	attack = "function",
}
local STAGE: Fields = {
	number = "number",
	title = "string?",
	subtitle = "string?",
	backdrop = "string?",
	music = "string?",
	play = "function",
}

local LINE: Fields = {
	by = { name = "string", portrait = "string?", color = "any", left = "boolean?" },
	text = "string",
}
local CHAIN: Fields =
	{ from = "userdata", reach = "number", frames = "number?", generations = "number?", each = "function?" }

local kit = {}
local isEndless = false

-- What is wrong with `options`, if anything.
local function mistake(options: any, fields: Fields, what: string): string?
	if type(options) ~= "table" then
		return `{what} must be a table, not {type(options)}`
	end
	local names = {}
	for name in fields do
		table.insert(names, name)
	end
	table.sort(names)
	for name in options do
		if not fields[name] then
			return `unknown field "{name}"; the choices are {table.concat(names, ", ")}`
		end
	end
	for _, name in names do
		local wanted, value = fields[name], options[name]
		if type(wanted) == "table" then
			local inner = if value == nil then nil else mistake(value, wanted, name)
			if inner then
				return inner
			end
		elseif wanted ~= "any" then
			local kind, optional = string.match(wanted, "(%a+)(%??)")
			if type(value) ~= kind and (value ~= nil or optional == "") then
				return `{name} must be a {kind}, not {type(value)}`
			end
		end
	end
	return nil
end

-- Stops at the line that called the kit.
local function check(options: unknown, fields: Fields)
	local found = mistake(options, fields, "the options")
	if found then
		error(found, 3)
	end
end

-- The game's rules, for whichever script is the outermost.
function kit.setup(title: string, power: number, continues: number?)
	setup { title = title, power = math.min(power, 4), extends = EXTENDS, continues = continues }
end

-- Lets practice ask for an attack that goes on for an hour. It is for one that is played by itself.
function kit.offerEndless()
	isEndless = param("endless", false)
end

local function summon(who: Character, phases: number, x: number, y: number): Enemy
	return boss { name = who.name, figure = who.figure, color = who.color, phases = phases, x = x, y = y }
end

-- One attack of a boss. Its enemies, paddles and bullets go when it ends.
function kit.attack(options: AttackOptions): Attack
	check(options, ATTACK)
	return traced(function(owner: Enemy): (Ending, number)
		local x, y = options.x or HOME_X, options.y or HOME_Y
		local nowX, nowY = owner:position()
		if nowX ~= x or nowY ~= y then
			owner:move(x, y, 50)
			wait(50)
		end
		local frames = 60 * if isEndless then 3600 else options.seconds
		local ending, bonus = phase(
			owner,
			{ name = options.title, health = options.health, frames = frames, survival = isEndless or options.survival },
			function()
				wait(if options.title then 50 else 15)
				options.attack(owner)
			end
		)
		clearField()
		local drops: Drops = options.drops or { power = 5, point = if options.title then 10 else 3 }
		local endX, endY = owner:position()
		dropItems { x = endX, y = endY, power = drops.power, point = drops.point, life = drops.life, bomb = drops.bomb }
		collectItems()
		wait(40)
		return ending, bonus
	end)
end

-- A spell card: an attack with a title, which brings its own boss when it is played by itself.
function kit.card(options: AttackOptions & { title: string, boss: Character }): (boss: Enemy?) -> (Ending, number)
	check(options, ATTACK)
	local attack = kit.attack(options)
	return traced(function(owner: Enemy?): (Ending, number)
		if owner then
			return attack(owner)
		end
		kit.setup(options.title, 4)
		kit.offerEndless()
		-- Not every game has music of this name.
		pcall(scenery, { music = "boss" } :: SceneryOptions)
		scenery { backdrop = options.boss.backdrop, music = options.boss.music }
		local own = summon(options.boss, 1, options.x or HOME_X, options.y or HOME_Y)
		local ending, bonus = attack(own)
		own:defeat()
		return ending, bonus
	end)
end

-- Brings a boss in, and returns when it has fallen after the last of its attacks and cards.
-- `greet` runs once it has arrived, before its music starts.
function kit.fight(who: Character, attacks: { Attack }, greet: ((boss: Enemy) -> ())?)
	check(who, CHARACTER)
	clearField()
	scenery { music = if greet then nil else who.music }
	local foe = summon(who, #attacks, HOME_X, -50)
	foe:move(HOME_X, HOME_Y, 80)
	wait(90)
	if greet then
		greet(foe)
		scenery { music = who.music }
	end
	for _, attack in attacks do
		attack(foe)
	end
	foe:defeat()
	wait(90)
end

-- A stage: its banner, its `play`, and its bonus. Tasks that `play` leaves running are stopped.
function kit.stage(options: StageOptions): (number: number?) -> ()
	check(options, STAGE)
	return traced(function(number: number?)
		if not number then
			kit.setup(options.title, options.number)
		end
		local place, before, playing = number or options.number, status(), true
		scenery { backdrop = options.backdrop, music = options.music }
		wait(1)
		beginStage { number = place, title = options.title, subtitle = options.subtitle }
		local body = spawn(function()
			wait(90)
			options.play()
			playing = false
		end)
		while playing do
			wait(1)
		end
		body:stop()
		local after = status()
		local earned = 200000 * place + 100000 * after.lives + 30000 * after.bombs
		clearStage((earned + 20 * math.min(after.grazes - before.grazes, 50000)) * ranked(0.5, 2))
		wait(240)
	end)
end

-- Flies an enemy along `angle` at `speed`, turning by `turn` degrees a frame for the first `frames`
-- of them, and removes it once it has crossed the field and left.
function kit.fly(flier: Enemy, angle: number, speed: number, turn: number?, frames: number?): Task
	return flier:spawn(traced(function()
		local width, height = field()
		local entered = false
		for age = 1, math.huge do
			local x, y = flier:position()
			assert(x and y, "it has gone")
			local inside = x > -30 and x < width + 30 and y > -30 and y < height + 30
			entered = entered or inside
			if not inside and (entered or age > 600) then
				flier:remove()
				return
			end
			angle += if age <= (frames or math.huge) then turn or 0 else 0
			flier:move(x + speed * cos(angle), y + speed * sin(angle))
			wait(1)
		end
	end))
end

-- Waits until no enemy is left, but for no more than `frames`.
function kit.waitForEnemies(frames: number)
	for _ = 1, frames do
		if enemyCount() == 0 then
			return
		end
		wait(1)
	end
end

-- Writes a line out, and waits for the shot button or until it has been read. Returns false if special was pressed.
local function say(words: Sprite, text: string): boolean
	local length, shown = utf8.len(text) or 0, 0
	for age = 1, 150 + 4 * length do
		if shown < length then
			shown += 1
			words:set { text = string.sub(text, 1, (utf8.offset(text, shown + 1) or 0) - 1) }
		end
		wait(1)
		local _, next = button("shot")
		local _, skip = button("special")
		if skip or (next and age > 10 and shown == length) then
			return not skip
		elseif next and age > 10 then
			shown = length - 1
		end
	end
	return true
end

-- Shows the lines in turn, with the ship disarmed. The shot button goes on to the next, and special skips them all.
function kit.dialogue(lines: { Line })
	for _, line in lines do
		check(line, LINE)
	end
	local width, height = field()
	local top = height - 112
	local function show(options: SpriteOptions): Sprite
		options.layer, options.opacity = "hud", options.opacity or 0
		return sprite(options)
	end
	rules { canShoot = false, canBomb = false }
	local portraits: { [Speaker]: Sprite } = {}
	for _, line in lines do
		local by = line.by
		if by.portrait and not portraits[by] then
			local x = if by.left then 76 else width - 76
			portraits[by] = show { figure = by.portrait, x = x, y = top - 58, size = 128 }
		end
	end
	local box =
		show { figure = "block", x = width / 2, y = top + 40, width = width - 24, height = 80, color = 0x070914 }
	local edge = show { figure = "block", x = width / 2, y = top, width = width - 24, height = 1 }
	local name = show { text = "", x = 24, y = top + 14, size = 12, align = "left", font = "italic", opacity = 1 }
	local words = show { text = "", x = 24, y = top + 34, size = 13, width = width - 48, align = "left", opacity = 1 }
	box:set({ opacity = 0.9 }, 12)
	for _, line in lines do
		for by, portrait in portraits do
			local speaks = by == line.by
			portrait:set({ opacity = if speaks then 1 else 0.35, size = if speaks then 128 else 116 }, 10)
		end
		edge:set({ opacity = 0.8, color = line.by.color or "white" }, 10)
		name:set { text = line.by.name, color = line.by.color or "white" }
		if not say(words, line.text) then
			break
		end
	end
	for _, part in { box, edge, name, words } do
		part:remove(10)
	end
	for _, portrait in portraits do
		portrait:remove(10)
	end
	rules { canShoot = true, canBomb = true }
end

-- Erases `from`, then all that was within reach of it, and so on. Returns how many went, and in how many generations.
function kit.chain(options: ChainOptions): (number, number)
	check(options, CHAIN)
	local burning, total, generation = options.from, 0, 0
	while burning:alive() and generation < (options.generations or math.huge) do
		generation += 1
		local caught = bullets { near = burning, reach = options.reach, sturdy = false }
		if options.each then
			options.each(burning, generation)
		end
		total += burning:erase()
		burning = caught
		wait(options.frames or 3)
	end
	return total, generation
end

return kit
