//! Fires bullets and lasers from plain Rust, cuts the lasers, and prints the field as text.

use tamayoke_sim::{Aim, Angle, Ellipse, Field, Form, Formation, Laser, Motion, Result, Target, Vec2, Volley, vec2};

const COLUMNS: usize = 64;
const ROWS: usize = 32;

fn main() -> Result<()> {
    let (boss, player) = (vec2(192.0, 180.0), vec2(192.0, 400.0));
    let mut field = Field::new(vec2(384.0, 448.0), player, 1);

    let pinwheel = Volley::of([Formation::Ring { count: 5, radius: 10.0 }]);
    let pinwheel = Volley { speed: 2.5, motion: Motion::new().turn(1.2), ..pinwheel };
    field.fire_laser(boss, &pinwheel, Laser { length: 200.0, segments: None })?;

    let fan = Volley::of([Formation::Fan { count: 5, gap: 15.0 }]);
    let fan = Volley { aim: Aim::Player, angle: Angle(0), speed: 3.0, ..fan };
    let mut grazes = 0;
    for tick in 0..80 {
        if tick % 20 == 0 {
            field.fire(boss, &fan)?;
        }
        let contact = field.tick(Target::at(player))?;
        grazes += contact.grazes.len();
        if let Some(id) = contact.hit {
            println!("Bullet {id} hits in tick {}.", tick + 1);
        }
    }
    field.erase(Ellipse::circle(vec2(105.0, 175.0), 24.0), |_, _| {});

    print(&field, player);
    println!("{} bullets and segments, {grazes} grazed.", field.len());
    Ok(())
}

fn print(field: &Field, player: Vec2) {
    let mut screen = [[' '; COLUMNS]; ROWS];
    let mut plot = |position: Vec2, mark| {
        let cell = position / field.size() * vec2(COLUMNS as f32, ROWS as f32);
        if (0.0..COLUMNS as f32).contains(&cell.x) && (0.0..ROWS as f32).contains(&cell.y) {
            screen[cell.y as usize][cell.x as usize] = mark;
        }
    };
    field.for_each(|bullet| plot(bullet.position, if bullet.form == Form::Round { 'o' } else { '#' }));
    plot(player, 'A');
    for row in screen {
        println!("|{}|", String::from_iter(row));
    }
}
