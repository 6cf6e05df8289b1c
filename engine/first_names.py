"""Common first names, which tell the parts of a name apart, and a slip from another name."""

from engine.names import folded

_COMMON = """
ada adam adrian adriana adrianna agata agnieszka ala alan albert aleks aleksander aleksandra alex
alicja alina amelia anastasiia anastazja andrii andrzej aneta ania aniela anita anna antek antoni
antonina apolonia arkadiusz artem artur asia aurelia barbara bartek bartlomiej bartosz basia beata
bianka blanka blazej bogdan bogumila boguslaw bohdan borys bozena bruno cezary cyprian czeslaw
dagmara damian daniel danuta danylo daria dariusz dawid diana dmytro dominik dominika dorota edward
edyta eliza elzbieta emil emilia emma eryk ewa ewelina fabian feliks filip franciszek franek gabriel
gabriela gaja gosia grazyna grzegorz gustaw halina hania hanna helena henryk hubert ida iga ignacy
igor ilona inga irena iryna ivan iwo iwona iza izabela jacek jadwiga jagoda jakub jan janek janina
janusz jaroslaw jas jedrzej jeremi jerzy joanna jolanta jozef julia julian julita juliusz julka
justyna kacper kaja kajetan kalina kamil kamila karina karol karolina kasia katarzyna kateryna
kazimierz kinga klara klaudia konrad konstanty kornel kornelia krystian krystyna krzysztof ksawery
kuba laura lena leon leszek lidia liliana lilianna liwia lucja lucyna lukasz maciej maciek magda
magdalena maja maks maksym maksymilian malgorzata malwina marcel marcelina marcin marek maria marian
marianna mariia mariusz marlena marta martyna marysia marzena mateusz matylda melania mia michal
michalina mieszko mikolaj milan milena milosz miroslaw monika mykola nadia natalia natan nataniel
natasza nela nikodem nikola nina norbert oksana ola olaf oleksandr olena olga oliwia oliwier oskar
patrycja patryk paulina pawel piotr piotrek pola przemyslaw radoslaw rafal remigiusz renata robert
roksana roman roza rozalia ryszard sandra sara sebastian slawomir sofia sofiia sonia stanislaw stas
stefan stefania sylwia szymon tadeusz teodor teresa tobiasz tola tomasz tomek tosia tymon tymoteusz
urszula wanda weronika wieslaw wiktor wiktoria wincenty witold wladyslaw wojciech wojtek yuliia
zbigniew zofia zosia zuzanna zuzia zygmunt
alice amy ann ben charlie chloe david emily george grace harry jack james jane john kate lucy mark
mary max michael noah oliver olivia paul peter sam sarah sophie thomas tom william
аліна анастасия анастасія андрей андрій анна артем богдан вероніка виктория владислав вікторія
ганна данило дарина дарья денис дмитрий дмитро екатерина елена злата иван ирина катерина максим
мария марко марія матвій микола михаил михайло назар наталія оксана олег олександр олександра
олексій олена ольга оля павло петро поліна роман сергей сергій соломія софия софія тарас тетяна
тимофій юлія юрій ярослав іван ігор ірина александр алексей
"""
FIRST_NAMES = frozenset(folded(_COMMON).split())
"""Folded."""
