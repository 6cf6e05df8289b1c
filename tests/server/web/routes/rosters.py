"""A roster as Polish Excel saves it, with names that could be taken for a formula or a tag."""

ROSTER = (
    "Imię i nazwisko;Data urodzenia;Klasa;Warcaby;Jenga\r\n"
    "Łucja Żółć;02.03.2015;4a;x;x\r\n=1+1;;5b;x;\r\n<b>Ola</b>;;Seniorzy;x;\r\n"
).encode("cp1250")
