<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1863-02-28"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>Lost, on the 4th inst., at the residence of Capt. Charles A. Caldley, a bay mare. The finder will be rewarded by Miss Rebecca Pemton.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Capt. William A. Fairworth, who died on the 8th inst., is said to have left six thousand dollars to the Union Chapel. The Agricultural Society on the 26th inst. took up the tax on candles.</p>
<p>The market for salt is rather better, with sales of 15 bushels at $50.</p>
<p>A letter from Whitville says that the crops have failed, and that tobacco is not to be had.</p>
<p>Yesterday, Miss Hannah Bradstead, aged 58 years, was thrown from a wagon and much hurt. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Friday, the 11th inst. referred a plan for lighting the wharves. The market for candles is firm, with sales of six bushels at $35. Much feeling was shown on both sides.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Died, in this city, on the 23d ult., Lydia, infant daughter of Alonzo and Eliza Thornwell, aged two months.</p>
</div>
<div type="obit"><p>On the 2d ult., Miss Sarah Blackham, in the 27th year of her age.</p>
<p>On the 23d inst., near Port Bradby, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>An inquest was held on the 23d inst. on the body of a man who died of typhoid fever in camp near Marwick county. It is thought that nothing further will be done beforc the spring.</p>
<p>An inquest was held on Monday, the 6th inst. on the body of a man who died of scarlet fever in thia city.</p>
<p>The steamer Elizabeth, Capt. Radley, arrived on Tuesday morning from Ashville with flour and flour.</p>
<p>The steamer Susan, Capt. Ashley, arrived on the 14th inst. from Millmore Mills with coal and tobacco.</p>
<p>Capt. John A. Whitbridge, who died on the 12th inst., is said to have left two thousand dollars to the Ockton street Church. Mr. Edward A. Garley, who died on Thursday evening last, is said to have left four thousand dollars to the Meeting House.</p>
<p>At 11 o'clock on Sunday, a carpenter's shop belonging to Robert A. Marby was carried off by the freshet. A letter from Port Caldford says that the roads are impassable, and that salt is not to be bad.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>John Ashbridge, who died on Saturday, the 6th inst., is said to have left three thousand dollars to the Stanley street Church. On board the steamer Adelia, Capt. William W. Duncroft, aged 69 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Mount Langton says that the roads are impassable, and that wool is not to be had.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>The market for flour is rather better, with sales of six barrels at $forty. On Wednesday morning, in this city, Josiah R. Faircroft, aged 80 years, waa thrown from a wagon and much hurt. The Mayor on the 4th inst. referred the bill for a bridge at Marley Mills. Nothing of the kind has been seen here for 250 years. Major James J. Ashwick was brought before the Mayor on Sunday morning, charged with an assault on Capt. Richard C. Stanworth, and fined $ten.</p>
<p>A letter from Radburg says that the river is rising, and that flour is not to be had.</p>
<p>The schooner Ann, Capt. Bradford, arrived on the 1st inst. from Port Walwick with corn and bacon.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>It is thought that nothing further will be done before the spring. Capt. William Halcroft, who died at 3 o'clock on Wednesday, is said to have left two thousand dollars to the Meeting House. Mrs. Elizabeth M. Ashton was brought before the Mayor on Monday morning, charged with an aasault on Capt. Isaac E. Caldford, and held to bail. The market for leather is firm, with sales of 18 boxes at $ten. The market for bacon is unchanged, with sales of five bushels at $15. The Council on the nigbt of the 1st laid on the table the tax on flour.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The brig Sarah, Capt. Bradham, arrived on Saturday morning from Halville witb corn and sugar. On Tuesday morning, at Ashworth Mllls, a stable belonging to Mrs. Harriet J. Dunmore was broken open.</p>
<p>On Monday evening last, a mill belonging to Dr. James M. Bradwell was destroyed by fire.</p>
<p>An inquest was held on the 3d ult. on the body of a man who died of scarlet fever at Halton Mills. On Wednesday evening last, Col. Samuel Blackbridge, aged 27 years, was thrown from a wagou and much hurt.</p>
<p>On Tuesday, the 6th inst., at Hatherville, a barn belonging to Mrs. Sarah E. Marley was broken open.</p>
<p>Yesterday, in this city, a mill belonging to Mrs. Margaret E. Ashby was broken open. Mrs. Harriet J. Woodton was brought before the Mayor at 4 o'clock on Friday, charged with passing bad notes, and discharged. On Sunday, the 4th inst., in camp near Port Ashbridge, a mill belonging to Lieut. Amos C. Faircroft was struck by lightning.</p>
</div>
<div type="advert"><p>Langwell's Balsam cures typhoid fever and apoplexy. Dr. William A. Yardden, aged 27, was given up to die.</p>
</div>
<div type="advert"><p>On Main street, on the 30th inst., will be sold at auction the mill of the late Dr. William A. Norcroft. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Local Matters.</head>
<p>It is thought that nothing further will be done before the spring. On the 30th inst., at the residence of Nathan S. Walley, a barn belonging to Miss Margarct Walwell was destroyed by fire. The Board of Trade on Tuesday morning rejected the claim of the widow of Major John B. Marmore. On Monday evening last, a dwelling belonging to Mrs. Martha J. Kenham was broken open.</p>
<p>Mr. Nathan J. Ashley, who died on Wednesday, the 2d inst., is said to have left 250 thousand dollars to the Dunstead street Church. The market for bacon is unchanged, with sales of two barrels at $forty.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. Elias B. Whitden, deceased, will present them.</p>
</div>
<div type="notices"><div type="obit"><p>Yesterday, at the hospital, Mrs. Cornelia H. Ockworth, wife of Mr. James S. Elsworth.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Capt. John M. Kenford, long known at Caldville. The funeral will take place from St. George's Church at 11 o'clock at 10 o'clock on Tuesday.</p>
</div>
<div type="obit"><p>On Tuesday morning, Henry, youngest son of Dr. Hugh M. Elsmore.</p>
</div>
<div type="obit"><p>Yesterday, of pneumonia, Lydia, infant daughter of William and Lucy Thornford, aged 100 months.</p>
</div>
</div>
<div type="article"><head>From Port Cranbridge.</head>
<p>The steamer Harriet, Capt. Ashton, arrived on the 2d inst. from Dunville with leather and bacon. On the night of the 14th, at Walbridge Mills, a mill belonging to Judge Elias J. Ashwell was destroyed by fire. In this city, on the night of the 14th, Lieut. Charles C. Langwick, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The Council on Wednesday evening last took up the state of Market street. The attendance was small, owing to the weather.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On board the steamer Mary, at 4 o'clock on Tuesday, a barn belonging to Lieut. Alonzo Caldton was struck by lightning.</p>
<p>The Legislature on the 3d inst. postponed the tax on salt.</p>
<p>The Council on the night of the 4th referred a petition from John Caldfield.</p>
<p>A letter from Ashburg says that the river is rising, and that soap is not to be had. The market for coffee is rather better, with sales of 7 boxes at $five.</p>
</div>
<div type="advert"><p>The members of Aahden Lodge are invited to attend at the Whitwell street Church at 4 o'clock.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>In camp near Thornburg, Capt. Daniel A. Walley to Miss Ann Shelton, daughter of Mr. William C. Yardford.</p>
<p>Ashville papers please copy.</p>
</div>
</div>
<div type="article"><head>By Telegraph.</head>
<p>Much feeling was shown on both sides.</p>
<p>The Legislature at 3 o'clock on Sunday rejected a petition from Mrs. Lucy H. Caldby. The schooner Matilda, Capt. Radham, arrived on Wednesday evening last from Langham Mills with tobacco and sugar. The brig Cornelia, Capt. Whitton, arrived on the 14th ult. from Mount Ashcroft with flour and wool. The steamer Rebecca, Capt. Kenford, arrived on the 9th inst. from Kenford county with nails and flour. It is thought that nothing further will be done before the spring. The Council on Sunday morning rejected the bill for a bridge at Mount Ashmore. The Council on the 2d inst. rejected a petition from James A. Yardley.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On the 3d ult., in this city, Mrs. Louisa Pembridge, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>Much feeling was shown on both sides. The market for lumber is firm, with sales of 64 sacks at $100. Mr. Samuel J. Bradby, who died on Monday evening last, is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<div type="advert"><p>For sale, four barrels of prime sugar, just received. Apply to Peter C. Langley, Canal row.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>By Telegraph.</head>
<p>Mrs. Louisa Norham was brought before the Mayor on the 1st inst., charged with an assault on Mrs. Ann H. Langbridge, and held to bail.</p>
<p>The Legislature at 11 o'clock on Monday referred the bill for a bridge at Marfield Mills. The Legislature yesterday referred the price of coal. Yesterday, at the residence of Judge William M. Marby, a stable belonging to Mr. William H. Bradton was broken open. The Legislature on Tuesday, the 1st inst. rejected the claim of the widow of Major John B. Millby. The Council on Tuesday morning referred the purchase of a burying ground. On the 23d inst., at the residence of Mr. James C. Bradton, Judge Joseph A. Stanbridge, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>Mrs. Jane A. Radford was brought before the Mayor on Tuesday morning, charged with fast driving, and discharged.</p>
</div>
<div type="advert"><p>On Main street, yesterday, will be sold at auction the warehouse of the late Col. Caleb Cranby. Terms cash.</p>
</div>
<div type="advert"><p>On Monday morning, will be sold at auction the warehouse of the late Col. John C. Caldley. Terms cash.</p>
</div>
<div type="advert"><p>For sale, ten boxes of prime tobacco, just received. Apply to Dr. William C. Yardmore, Water street.</p>
</div>
<div type="advert"><p>For sale, 35 tons of prime flour, just received. Apply to Judge Nathan B. Elswell, Main street.</p>
</div>
<div type="advert"><p>On Monday, the 1st inst., on Canal row, will be sold at auction the stable of the late Major Reuben B. Norford. Terms cash.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The report wants confirmation. It is thought that nothing further will be done before the spring.</p>
<p>A letter from Dunworth Mills says that the river is rising, and that butter is not to be had. The market for flour is rather better, with sales of four tons at $18.</p>
<p>In camp near Ashville, a barn belonging to Alonzo R. Yardford was broken open. The attendance was small, owing to the weather. Miss Mary Marfield was brought before the Mayor on Wednesday, the 4th inst., charged with stealing flour, and discharged.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 72 barrels of prime wool, just received. Apply to Dr. Robert H. Ashford, Water street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Capt. Edward A. Ashwell was brought before the Mayor on Tuesday morning, charged with stealing salt, and sent on for trial. A letter from Ashworth couuty says that the scarlet fever is raging, and that sugar is not to bc had. The Mayor at 3 o'clock on Monday referred a petition from Mr. Daniel A. Whitwell. Much feeling was shown on both sides. Thc market for flour is firm, with sales of two barrels at $three. Lieut. Reuben S. Fairmore was brought before the Mayor on the 9th inst., charged with stealing coal, and held to bail.</p>
<p>Much feeling was shown on both sides.</p>
<p>The Council on Friday, the 21st inst. referred the bill for a bridge at Pemby county.</p>
<p>On Sunday, the 30th inst., near Mount Dunford, William C. Whitwell, aged 27 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>Lost, on the 23d inst., in camp near Port Fairwick, a bay mare. The finder will be rewarded by Hugh R. Bradworth.</p>
</div>
<div type="advert"><p>The members of Tuckworth Lodge are invited to attend at the Caldton street Church at 11 o'clock.</p>
</div>
<div type="advert"><p>For sale, four bushels of prime flour, just received. Apply to Mr. Robert R. Bradford, Water street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>At Whitville, on Tuesday morning, a stable belonging to Mrs. Rebecca C. Fairford was struck by lightning. At the residence of Mr. Edward R. Redworth, a carpenter's shop belonging to Miss Emily Tuckstead was destroyed by fire.</p>
<p>On the 4th inst., a dwelling belonging to Mrs. Ann T. Garham was struck by lightning. A letter from Dunville says that the roads are impassable, and that flour is not to be had.</p>
<p>The market for corn is firm, with sales of five barrels at $two. The Legislature at 2 o'clock on Saturday debated the purchase of a burying ground. The schooner Matilda, Capt. Tuckby, arrivcd on the 3d inst. from Caldville with iron and oats.</p>
<p>The Council on Saturday morning debated a plan for lighting the wharves.</p>
<p>An inquest was held on the 2d inst. on the body of a man who died of pneumonia at Port Norford.</p>
</div>
<div type="advert"><p>Strayed from Dr. Ezra H. Walden, on board the steamer Emily, on Monday, the 3d inst., a bay horse, with a white face. A liberal reward will be paid by Mr. James A. Hatherford, Water street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Col. Elias C. Thornwell, on Wednesday, the 1st inst., a spotted dog, lately bought at Bradton county. I will give $twelve to whoever brings it to me at Bradville. Capt. Peter E. Ashley.</p>
</div>
<div type="advert"><p>Strayed from William Kenden, on Canal row, on the 19th inst., a bay horse, lately bought at Elsville. I will give $ten to whoever brings it to me at Port Ashworth. Lieut. Nathan W. Thornwick.</p>
</div>
<div type="advert"><p>Strayed from Col. Peter A. Stanham, in this city, yesterday, a red cow, lame in the off fore foot. A liberal reward will be paid by Miss Phoebe Hatherstead, Canal row.</p>
</div>
</body></text>
</TEI>
