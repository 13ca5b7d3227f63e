//! The words that mark headings, titles and rows that are no students. Each list is folded, and parted by spaces.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Full,
    /// The whole name, unless another column has a part of it: `Name` beside `Vorname` or `Surname`.
    Name,
    First,
    Last,
    SecondLast,
    /// The `van der` of a Dutch list.
    Infix,
    Role,
    Status,
    /// A lower rank is a better ID for a gradebook.
    Id(usize),
}

const HEADINGS: &[(Heading, &str)] = &[
    (
        Heading::Full,
        "student students studentname studentnames studentsname studentfullname fullname nameofstudent \
        pupil pupils pupilname learner learnername participant participants participantname displayname sortablename \
        lastfirst firstlast lastnamefirstname firstnamelastname firstnamesurname surnamefirstname firstandlastname \
        schuler schulerin schulerinnen schulername vollstandigername namevorname nachnamevorname vornamenachname \
        eleve eleves etudiant nomcomplet nomprenom prenomnom nometprenom nomdeleleve alumno alumnoa alumna alumnos \
        estudiante nombrecompleto nombreyapellidos apellidosynombre apellidosynombres nombredelalumno aluno \
        nomecompleto nomedoaluno studente alunno cognomeenome leerling elev oppilas uczen imieinazwisko adsoyad \
        adısoyadı hovaten фио ученик студент 姓名 学生姓名 氏名 성명",
    ),
    (Heading::Name, "name names nom nombre nombres nome naam navn namn nimi nama 名前 이름 الاسم שם"),
    (
        Heading::First,
        "first firstname firstnames fname given givenname givennames forename forenames \
        studentfirstname studentfirst legalfirstname vorname vornamen prenom prenoms voornaam roepnaam fornavn \
        fornamn etunimi imie jmeno primernombre primeironome adı имя 名",
    ),
    (
        Heading::Last,
        "last lastname lastnames lname surname surnames family familyname studentlastname studentlast \
        studentsurname legallastname legalsurname nachname familienname zuname nomdefamille apellido apellidos \
        primerapellido apellido1 apellidopaterno sobrenome apelido cognome cognoms achternaam efternavn etternavn \
        efternamn sukunimi nazwisko prijmeni soyad soyadı фамилия 姓",
    ),
    (Heading::SecondLast, "segundoapellido apellido2 apellidomaterno"),
    (Heading::Infix, "tussenvoegsel voorvoegsel"),
    (Heading::Role, "role roles rolle rollen rol ruolo usertype enrollmenttype"),
    (Heading::Status, "status enrollmentstatus"),
    (
        Heading::Id(0),
        "studentid studentnumber studentno studentidnumber pupilid sisuserid sisid idnumber \
        orgdefinedid uniqueuserid admissionnumber matrikelnummer matrikelnr schulernummer schulerid idnummer \
        numeroetudiant numerodidentification numerodeid matricule matricula matricola leerlingnummer \
        studentnummer 学号 学籍番号 학번",
    ),
    (Heading::Id(1), "identifier"),
    (Heading::Id(2), "id userid sid"),
    (Heading::Id(3), "sourcedid"),
];
const TITLES: &str = "class classlist roster students pupils period section group course semester term \
    teacher instructor school year exported generated printed report total attendance klasse klassenliste \
    gruppe schuljahr groupe eleves grupo alumnos turma";
/// These are people's names too, so they mark a title only beside a number.
const NUMBERED_TITLES: &str = "grade room kurs classe clase curso klas";
const SUMMARIES: &str = "pointspossible teststudent studenttest total totals grandtotal sum count mean median \
    average classaverage overallaverage summe gesamt durchschnitt mittelwert moyenne promedio puntosposibles \
    moglichepunkte pointspossibles";
const STAFF: &str = "teacher teachers editingteacher noneditingteacher coteacher instructor professor faculty \
    lecturer ta teachingassistant assistant aide tutor grader administrator admin manager staff designer observer \
    parent guardian relative proctor teacherenrollment taenrollment observerenrollment designerenrollment \
    studentviewenrollment lehrer lehrerin lehrkraft trainer trainerin enseignant professeur profesor profesora \
    docente docent";
const GONE: &str = "tobedeleted deleted dropped withdrawn";
const SUFFIXES: &str = "jr sr ii iii iv";
/// No heading or marker is longer, so longer text need not be folded.
const LONGEST_PHRASE: usize = 100;

/// Text without case, accents, spacing or punctuation.
pub fn fold(text: &str) -> String {
    let letters =
        text.chars().take(LONGEST_PHRASE).nfkd().filter(|c| c.is_alphanumeric() && !is_combining_mark(*c));
    letters.flat_map(char::to_lowercase).nfc().collect()
}

/// Whether folded text is in a list.
fn listed(list: &str, folded: &str) -> bool {
    !folded.is_empty()
        && list.match_indices(folded).any(|(at, _)| {
            let (before, after) = (&list[..at], &list[at + folded.len()..]);
            (before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' '))
        })
}

/// What a heading announces. A remark in brackets does not count.
pub fn heading(cell: &str) -> Option<Heading> {
    let folded = fold(&cell.split(['(', '[']).next()?.replace(" #", " number"));
    HEADINGS.iter().find(|(_, list)| listed(list, &folded)).map(|(heading, _)| *heading)
}

/// Whether a line reads as a title or a remark.
pub fn is_title(text: &str) -> bool {
    let outside_brackets = text.split('(').next().unwrap_or(text);
    let has = |list| outside_brackets.split([' ', ':']).any(|word| listed(list, &fold(word)));
    let is_possessive = text.contains("'s ") || text.contains("’s ");
    text.ends_with(':')
        || is_possessive
        || has(TITLES)
        || (has(NUMBERED_TITLES) && text.contains(char::is_numeric))
}

/// Whether this is a gradebook's own row.
pub fn is_summary(text: &str) -> bool {
    listed(SUMMARIES, &fold(text))
}

/// Whether every role in a cell is an adult's.
pub fn is_staff(roles: &str) -> bool {
    roles.split(',').all(|role| listed(STAFF, &fold(role)))
}

/// Whether a status says that the student has left.
pub fn is_gone(status: &str) -> bool {
    listed(GONE, &fold(status))
}

/// Whether this is `Jr.` or the like.
pub fn is_suffix(text: &str) -> bool {
    listed(SUFFIXES, &fold(text))
}
