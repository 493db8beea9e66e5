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

export type Attack = (boss: Enemy) -> ()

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

local kit = {}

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

local function summon(who: Character, phases: number, x: number, y: number): Enemy
	return boss { name = who.name, figure = who.figure, color = who.color, phases = phases, x = x, y = y }
end

-- One attack of a boss. Its enemies, paddles and bullets go when it ends.
function kit.attack(options: AttackOptions): Attack
	check(options, ATTACK)
	return function(owner: Enemy)
		local x, y = options.x or HOME_X, options.y or HOME_Y
		local nowX, nowY = owner:position()
		if nowX ~= x or nowY ~= y then
			owner:move(x, y, 50)
			wait(50)
		end
		local frames = options.seconds * 60
		phase(
			owner,
			{ name = options.title, health = options.health, frames = frames, survival = options.survival },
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
	end
end

-- A spell card: an attack with a title, which brings its own boss when it is played by itself.
function kit.card(options: AttackOptions & { title: string, boss: Character }): (boss: Enemy?) -> ()
	check(options, ATTACK)
	local attack = kit.attack(options)
	return function(owner: Enemy?)
		if owner then
			attack(owner)
			return
		end
		kit.setup(options.title, 4)
		scenery { backdrop = options.boss.backdrop, music = options.boss.music or "boss" }
		local own = summon(options.boss, 1, options.x or HOME_X, options.y or HOME_Y)
		attack(own)
		own:defeat()
	end
end

-- Brings a boss in, and returns when it has fallen after the last of its attacks and cards.
function kit.fight(who: Character, attacks: { Attack })
	check(who, CHARACTER)
	clearField()
	scenery { music = who.music }
	local foe = summon(who, #attacks, HOME_X, -50)
	foe:move(HOME_X, HOME_Y, 80)
	wait(90)
	for _, attack in attacks do
		attack(foe)
	end
	foe:defeat()
	wait(90)
end

-- A stage: its banner, its `play`, and its bonus. Tasks that `play` leaves running are stopped.
function kit.stage(options: StageOptions): (number: number?) -> ()
	check(options, STAGE)
	return function(number: number?)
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
	end
end

-- Flies an enemy along `angle` at `speed`, turning by `turn` degrees a frame for the first `frames`
-- of them, and removes it once it has crossed the field and left.
function kit.fly(flier: Enemy, angle: number, speed: number, turn: number?, frames: number?): Task
	return flier:spawn(function()
		local width, height = field()
		local entered = false
		for age = 1, math.huge do
			local x, y = flier:position()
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
	end)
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

return kit
