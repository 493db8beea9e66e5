//! Files as people save them, and files that are wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SAMPLE: &str = r#"<bulletml type="vertical">
<action label="top"><repeat><times>3</times><action>
  <fire><direction type="sequence">20 + 5</direction><bulletRef label="弾"><param>2</param></bulletRef></fire>
  <wait>2</wait>
</action></repeat></action>
<bullet label="弾"><speed>$1</speed><action><accel><vertical>1</vertical><term>9</term></accel></action></bullet>
</bulletml>"#;

fn run(xml: impl AsRef<[u8]>, frames: u32) -> Result<Game> {
    let mut game = Game::new(Rc::new(compile(xml)?), Options { invincible: true, ..Options::default() })?;
    (0..frames).try_for_each(|_| game.tick(Input::default()))?;
    Ok(game)
}

#[track_caller]
fn assert_fails(xml: impl AsRef<[u8]>, expected: &str) {
    let message = run(xml, 60).err().expect("it should fail").to_string();
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn every_way_of_saving_a_file_plays_alike() {
    let declared = |encoding: &str| format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\n{SAMPLE}");
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{}", declared("UTF-16")).encode_utf16().flat_map(order).collect();
    let shift_jis = declared("Shift_JIS").split('弾').map(str::as_bytes).collect::<Vec<_>>().join(&b"\x92\x65"[..]);
    let texts = [
        format!("\u{feff}{}", declared("UTF-8")),
        SAMPLE.replace('\n', "\r\n"),
        format!("<!DOCTYPE bulletml SYSTEM \"../bulletml.dtd\">\n{SAMPLE}"),
        format!("<!DOCTYPE bulletml [<!ENTITY gap \"20\">]>{}", SAMPLE.replace("20", "&gap;")),
        SAMPLE.replace(r#"type="vertical""#, r#"xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml""#),
        SAMPLE.replace("vertical\"", "none\" author=\"me\"").replace("<fire>", "<fire sound=\"pew\">"),
        SAMPLE.replace(" + ", "<!-- and -->+\n").replace("<wait>2", "<!-- rest --><wait><![CDATA[2]]>"),
        SAMPLE.replace("sequence", " Sequence "),
    ];
    let expected = run(SAMPLE, 20).unwrap();
    assert_eq!(expected.world().field.len(), 3);
    let files =
        texts.map(String::into_bytes).into_iter().chain([shift_jis, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
    for (index, file) in files.enumerate() {
        assert_eq!(run(file, 20).unwrap().world().hash(), expected.world().hash(), "file {index}");
    }
}

#[test]
fn mistakes_are_named_with_their_line() {
    let cases = [
        ("Ref label=\"弾\"", "Ref label=\"弾s\"", "test.xml:3: unknown bullet label \"弾s\"; did you mean \"弾\"?"),
        ("Ref label=\"弾\"", "Ref", "test.xml:3: <bulletRef> needs a label"),
        ("20 + 5", "20 +", "test.xml:3: bad expression in <direction>: expected a number before the end"),
        ("sequence", "sequense", "test.xml:3: unknown type \"sequense\"; did you mean \"sequence\"?"),
        ("wait>", "wiat>", "test.xml:4: in <action>: unknown element \"wiat\"; did you mean \"wait\"?"),
        ("<wait>2", "<wait><wait/>", "test.xml:4: <wait> does not belong in <wait>"),
        ("<wait>2</wait>", "<fire/>", "test.xml:4: <fire> needs a <bullet> or a <bulletRef>"),
        ("<term>9</term>", "", "test.xml:6: <accel> needs a <term>"),
        ("</wait>", "", "test.xml:5: this is not well-formed XML"),
        ("</bulletml>", "<!-- -->", "test.xml:7: this is not well-formed XML"),
        ("bulletml", "svg", "test.xml:1: the root element is <svg>, not <bulletml>"),
        ("<wait>2", "<wait>1/($rank-0.5)", "test.xml:4: this expression's value is not a finite number"),
        ("<term>9", "<term>$1%0", "test.xml:6: this expression's value is not a finite number"),
        ("<param>2", "<param>1e999", "test.xml:3: this expression's value is not a finite number"),
    ];
    for (right, wrong, expected) in cases {
        assert_fails(SAMPLE.replace(right, wrong), expected);
    }
    assert_fails(b"<bulletml>\xff</bulletml>", "test.xml: ");
    assert_fails("", "test.xml:1: this is not well-formed XML");
}

#[test]
fn without_a_top_action_the_labels_are_listed() {
    let message = compile(SAMPLE.replace("top", "main")).unwrap_err().to_string();
    assert!(message.starts_with("test.xml:1: there is no top action"), "{message}");
    assert!(message.ends_with(r#"the labels action "main", bullet "弾""#), "{message}");
}

#[test]
fn what_never_waits_is_stopped() {
    let spin = format!("\n{}", repeat("1e30", &wait("0.5")));
    let firing = format!("\n{}", repeat("1e9", "<fire><bullet/></fire>"));
    for commands in [&spin, &firing, &fire("", &action(&spin)), "\n<actionRef label=\"top\"/><wait>1</wait>"] {
        assert_fails(document(&top(commands)), "test.xml:2: this loop never waits");
    }
}

#[test]
fn busy_bullets_share_one_budget() {
    let busy = fire("", &action(&format!("\n{}", repeat("1e6", &wait("0")))));
    assert_fails(document(&top(&repeat("10000", &busy))), "test.xml:2: too many bullets act at once");
}

#[test]
fn runaway_splitting_is_stopped() {
    let shot = r#"<fire><bulletRef label="cell"/></fire>"#;
    let cell = format!("\n<bullet label=\"cell\">{}</bullet>", action(&repeat("37", shot)));
    assert_fails(document(&(top(shot) + &cell)), "test.xml:2: ");
    let cell = cell.replace("37", "2");
    assert_fails(document(&(top(shot) + &cell)), "test.xml:2: bullets with actions multiply past the limit");
}

#[test]
fn huge_numbers_leave_the_field_sound() {
    let wild = change("changeSpeed", &speed("sequence", "1e308"), "1e308")
        + &change("changeDirection", &direction("sequence", "-1e308"), "1e308")
        + &wait("1e308");
    let tiny = fire(&speed("absolute", "1e-320"), "");
    let left = bullets(&(fire(&direction("absolute", "1e308"), &action(&wild)) + &tiny + &wild), 5);
    assert_eq!(left.iter().map(|bullet| bullet.position).collect::<Vec<_>>(), [(192.0, 112.0).into()]);
}

#[test]
fn files_past_the_limits_are_refused() {
    let nested = |depth| document(&top(&("<action>".repeat(depth) + &"</action>".repeat(depth))));
    assert_eq!(run(nested(198), 1).unwrap().world().frame(), 1);
    for depth in [199, 50_000] {
        assert_fails(nested(depth), "test.xml:1: elements nest more than 200 deep");
    }
    assert_fails(SAMPLE.to_owned() + &" ".repeat(1 << 20), "test.xml: a BulletML file may be 1 MiB at most");
    let attributes: String = (0..50_000).map(|index| format!(" a{index}=''")).collect();
    assert_fails(format!("\n<bulletml{attributes}/>"), "test.xml:2: an element has more than 500 attributes");
    assert_fails(
        document(&top(&"<vanish xmlns:q='u'/>".repeat(1_001))),
        "test.xml:1: namespaces are declared more than",
    );
    let link = |index| format!(r#"<action label="top{index}"><actionRef label="top{}"/></action>"#, index + 1);
    let chain = (0..5_000).map(link).collect::<String>() + r#"<action label="top5000"/>"#;
    assert_fails(document(&chain), "test.xml:1: more than 255 references");
}

#[test]
fn entity_bombs_are_refused() {
    let levels: String =
        (1..10).map(|n| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n - 1).repeat(10))).collect();
    let deep = format!("<!DOCTYPE b [<!ENTITY e0 \"1+\">{levels}]>{}", document(&top(&wait("&e9;1"))));
    assert_fails(deep, "test.xml:1: this is not well-formed XML");
    let uses = document(&top(&wait(&"&e;".repeat(100_000))));
    let wide = format!("<!DOCTYPE b [<!ENTITY e \"{}\">]>{uses}", "+1".repeat(200_000));
    assert_fails(wide, "test.xml:1: entities are used too often");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_plays_or_names_its_place(
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..4), 1..4),
    ) {
        let mut pieces: Vec<&str> = SAMPLE.split_inclusive(['<', '>', '"']).collect();
        for (at, other, kind) in edits {
            let (at, piece) = (at.index(pieces.len()), *other.get(&pieces));
            match kind {
                0 => drop(pieces.remove(at)),
                1 => pieces.insert(at, piece),
                2 => pieces[at] = piece,
                _ => pieces.insert(at, *other.get(&["-", "1e9*", "0/", "$", "(", "&", "\0", "<vanish/>"])),
            }
        }
        match run(pieces.concat(), 10) {
            Ok(game) => game.world().field.for_each(|bullet| assert!(bullet.position.is_finite())),
            Err(error) => prop_assert!(error.file.is_some() && error.line.is_some(), "{error}"),
        }
    }
}
