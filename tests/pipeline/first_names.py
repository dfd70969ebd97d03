"""Two hundred common first names: short and long, with accents, hyphens and spaces."""

_LINES = """
Al, Bo, Jo, Li, Ed, Ty, Mia, Ava, Leo, Max, Zoe, Ivy, Eli, Ian, Kai, Amy, Sam, Ben, Eva, Ali
Noah, Emma, Liam, Lily, Jack, Ella, Owen, Ruby, Luca, Isla, Finn, Aria, Omar, Maya, Hugo, Nora
Theo, Iris, Ezra, Yuki, Ravi, Will, Jill, Otto, James, Grace, Henry, Chloe, Lucas, Sofia, Mason
Emily, Ethan, Layla, Jacob, Alice, Oscar, Freya, Aiden, Hazel, Mateo, Poppy, Wyatt, Priya, Diego
Aisha, Kwame, Quinn, Yusuf, Molly, Felix, Daisy, Aarav, Oliver, Olivia, Elijah, Amelia, George
Sophie, Daniel, Harper, Samuel, Evelyn, Joseph, Hannah, Thomas, Violet, Arthur, Willow, Xavier
Fatima, Joshua, Phoebe, Andrew, Camila, Isaiah, Ananya, Hassan, Maryam, William, Abigail, Michael
Madison, Matthew, Eleanor, Gabriel, Lillian, Anthony, Jasmine, Charlie, Natalie, Zachary, Matilda
Ibrahim, Jessica, Benjamin, Isabella, Theodore, Scarlett, Muhammad, Victoria, Santiago, Penelope
Jonathan, Samantha, Nicholas, Florence, Harrison, Margaret, Giovanni, Savannah, Alexander
Charlotte, Sebastian, Elizabeth, Nathaniel, Valentina, Frederick, Josephine, Mackenzie, Anastasia
Francesca, Gwendolyn, Alessandro, Maximilian, Wilhelmina, Jacqueline, Evangeline, Christopher
Bartholomew, Abdulrahman, Konstantinos, Oluwadamilola, Zoë, José, Chloé, Renée, André, Léa, Inès
Noël, Björn, Søren, Jürgen, François, Siobhán, Seán, Łukasz, Małgorzata, Tomáš, Jiří, Çağla, İpek
João, Begoña, Ángel, Åsa, Thảo, Ștefan, Anne-Marie, Jean-Luc, Mary-Kate, Lily-Rose, Ji-woo
Jean-Baptiste, Karl-Heinz, Marie-Thérèse, Mary Jane, Juan Carlos, Ana María, Billy Bob, Mei Ling
José Luis, Sarah Elizabeth, D'Angelo, Ra'id, DeShawn, McKenna, Nia, Arjun
"""

FIRST_NAMES = [name for line in _LINES.strip().splitlines() for name in line.split(", ")]
