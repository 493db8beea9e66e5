--!strict
-- A boss fight in three phases.
setup { title = "The Lantern Keeper" }

local keeper = boss { name = "Akari, Keeper of Lanterns", color = "orange", phases = 3, x = 192, y = -50 }
keeper:move(192, 112, 70)
wait(80)

local function card(name: string, health: number, attack: (Enemy) -> ())
	phase(keeper, { name = name, health = health, frames = 45 * 60 }, function()
		wait(50)
		attack(keeper)
	end)
	keeper:move(192, 112, 50)
	wait(60)
end

card("Opening Volley: Peony Shells", 700, require("./peony"))
card("Pinwheel: Wheel of Sparks", 800, require("./pinwheel"))
card("Finale: Golden Willow", 900, require("./willow"))
keeper:defeat()
