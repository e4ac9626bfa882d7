"""One student's homework, which every browser is given."""

FILES = {
    "class.csv": "name,tricks\r\nZoë,7\r\nAl,4\r\n".encode(),
    "helper.py": b"import numpy\ndef mean(rows): return numpy.mean([int(row['tricks']) for row in rows])\n",
}
USE_FILES = "import csv, helper; mean = helper.mean(csv.DictReader(open('class.csv'))); print('mean', mean)"
MEAN = "mean 5.5"
ASK = "name = input('Who? '); print('hello', name)"
LOOP = "while True: game.play(game.legal_moves()[0])"
BOARD = "game = fox.position(('9B 4K', '9K 2M'), '5M').play('4K'); Table(game)"
PICTURE = "img[alt*='South led: 4 of Keys']"
WRITE = "print(name, mean, file=open('result.txt', 'w'))"
READ = "import numpy; print('found', open('result.txt').read().strip(), numpy.ones(3).sum())"
FOUND = "found Zoë 5.5 3.0"
